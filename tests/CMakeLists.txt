find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

include_directories(${PROJECT_SOURCE_DIR})

# One program for all, since linking is the slow part. Each *_test.cpp is one CTest test.
lsbedit_sources(sources app fuzz model parser release support views)
add_executable(lsbedit-tests ${sources})
set_target_properties(lsbedit-tests PROPERTIES AUTOMOC ON)
target_link_libraries(lsbedit-tests PRIVATE lsb_app lsb_resources lsb_translations Qt6::Test)
target_compile_definitions(lsbedit-tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}" LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
target_precompile_headers(lsbedit-tests PRIVATE
    <QApplication> <QComboBox> <QFutureWatcher> <QMainWindow> <QMenu> <QMessageBox> <QPlainTextEdit> <QProcess>
    <QSettings> <QTableView> <QTest> <QTimeZone> <QToolButton> <QUndoStack> <deque> <random> <ranges> <set> <span>)
add_dependencies(lsbedit-tests lsbedit lsbedit-cli)

list(FILTER sources INCLUDE REGEX "_test.cpp$")
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_test(NAME ${name} COMMAND lsbedit-tests ${name})
    # Qt Test would give each function 300 s, which a sanitized property test can need on a slow machine.
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000)
endforeach()

# For the preset "threads". ThreadSanitizer cannot see Qt's locks, so these must not use its thread pool.
set_tests_properties(syntax_test cluster_test parallel_test rules_test review_test PROPERTIES LABELS threads
    ENVIRONMENT_MODIFICATION TSAN_OPTIONS=set:ignore_noninstrumented_modules=1)
# The longest start first.
set_tests_properties(laws_test wholesaves_test fuzztarget_test PROPERTIES COST 1000)

lsbedit_sources(benchmark benchmark)
add_executable(lsbedit-benchmark ${benchmark} support/largefile.cpp support/overlappingsite.cpp support/shapes.cpp)
lsbedit_join_folders(lsbedit-benchmark)

target_link_libraries(lsbedit-benchmark PRIVATE lsb_app lsb_resources lsb_translations Qt6::Test)
add_dependencies(lsbedit-benchmark lsbedit-cli)

if(LSBEDIT_FUZZ)
    add_executable(lsbedit-fuzz fuzz/target.cpp support/anyedit.cpp)
    target_link_libraries(lsbedit-fuzz PRIVATE lsb_edit -fsanitize=fuzzer)
endif()

file(GLOB cases CONFIGURE_DEPENDS cases/*.cases)
foreach(file IN LISTS cases)
    get_filename_component(name ${file} NAME_WE)
    add_test(NAME ${name}_cases
        COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/cases/check-cases $<TARGET_FILE:lsbedit-cli> ${file})
endforeach()
