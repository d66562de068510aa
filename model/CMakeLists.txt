set(core_headers <QCoreApplication> <QDateTime> <QDir> <QHash> <QLocale> <QTimeZone>
    <algorithm> <functional> <map> <memory> <optional> <ranges> <set> <span> <unordered_map> <unordered_set> <vector>)

# Up to edit, these need QtCore alone, so that the command line runs without a display's libraries.
lsbedit_layer(base base USES Qt6::Core)
target_include_directories(lsb_base SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
target_precompile_headers(lsb_base PRIVATE ${core_headers})

set(ask_parts assist calendar policy)
set(edit_parts batch ends entries fixes gate grants take text times values)
set(below lsb_base lsb_parser)
foreach(layer store git sheets schema structure cluster meaning limits pools config rules compare history words use ask edit)
    lsbedit_layer(${layer} ${layer} PARTS ${${layer}_parts} USES ${below})
    target_precompile_headers(lsb_${layer} REUSE_FROM lsb_base)
    set(below lsb_${layer})
endforeach()
target_include_directories(lsb_sheets SYSTEM PRIVATE ${CSV_INCLUDE_DIR} ${ZIP_INCLUDE_DIR})
target_link_libraries(lsb_sheets PRIVATE ${CSV_LIBRARY} ${ZIP_LIBRARY})
target_include_directories(lsb_limits SYSTEM PRIVATE ${CLP_INCLUDE_DIR})
target_link_libraries(lsb_limits PRIVATE ${CLP_LIBRARY} ${COINUTILS_LIBRARY})

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    # dtl 1.20 has a member function that cannot compile. We never call it, but clang 19 checks it anyway.
    set_source_files_properties(base/diff.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
        COMPILE_OPTIONS "-fdelayed-template-parsing;-Wno-delayed-template-parsing-in-cxx20")
endif()

# QUndoStack lives in QtGui.
lsbedit_layer(workspace workspace QOBJECTS USES lsb_edit Qt6::Concurrent Qt6::Gui)
target_precompile_headers(lsb_workspace PRIVATE ${core_headers} <QFutureWatcher> <QSettings> <QUndoStack>)
