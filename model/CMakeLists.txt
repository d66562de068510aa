set(core_headers <QCoreApplication> <QDateTime> <QDir> <QHash> <QLocale> <QTimeZone>
    <algorithm> <functional> <map> <memory> <optional> <ranges> <set> <span> <unordered_map> <unordered_set> <vector>)

# Needs QtCore alone, so that the command line runs without a display's libraries.
lsbedit_sources(sources base cluster edit meaning queries rules schema structure)
add_library(lsb_model STATIC ${sources})
target_link_libraries(lsb_model PUBLIC lsb_parser)
target_include_directories(lsb_model SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
target_precompile_headers(lsb_model PRIVATE ${core_headers})

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    # dtl 1.20 has a member function that cannot compile. We never call it, but clang 19 checks it anyway.
    set_source_files_properties(base/diff.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
        COMPILE_OPTIONS "-fdelayed-template-parsing;-Wno-delayed-template-parsing-in-cxx20")
endif()

# QUndoStack lives in QtGui.
lsbedit_sources(sources workspace)
add_library(lsb_document STATIC ${sources})
set_target_properties(lsb_document PROPERTIES AUTOMOC ON)
target_link_libraries(lsb_document PUBLIC lsb_model Qt6::Gui PRIVATE Qt6::Concurrent)
target_precompile_headers(lsb_document PRIVATE ${core_headers} <QAbstractItemModel> <QFutureWatcher> <QUndoStack>)
