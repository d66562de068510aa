cmake_minimum_required(VERSION 3.25)
project(lsbedit VERSION 3.0.0 DESCRIPTION "Editor for the lsb.resources file of IBM LSF" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Position-independent code can inline a function only if it is hidden.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
# A layer is compiled while those below it still are.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(CTest)
include(GNUInstallDirs)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Gui LinguistTools Network Svg Widgets)
find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED DOC "The folder that holds dtl/, the Diff Template Library")

find_path(CSV_INCLUDE_DIR csv.h REQUIRED DOC "The folder that holds the header of libcsv")
find_library(CSV_LIBRARY csv REQUIRED DOC "libcsv")

# Its own CMake package fails where its tools are not installed.
find_path(ZIP_INCLUDE_DIR zip.h REQUIRED DOC "The folder that holds the header of libzip")
find_library(ZIP_LIBRARY zip REQUIRED DOC "libzip")

find_path(CLP_INCLUDE_DIR ClpSimplex.hpp PATH_SUFFIXES coin coin-or REQUIRED DOC "The folder that holds the headers of COIN-OR Clp")
find_library(CLP_LIBRARY Clp REQUIRED DOC "COIN-OR Clp")
find_library(COINUTILS_LIBRARY CoinUtils REQUIRED DOC "COIN-OR CoinUtils")

find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    set(highlighting KF6::SyntaxHighlighting)
else()
    # Distributions build their KF5 against Qt 5, so only a private build of it can serve.
    find_package(KF5SyntaxHighlighting 5.116 QUIET NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)
    if(NOT KF5SyntaxHighlighting_FOUND OR TARGET Qt5::Core)
        message(FATAL_ERROR "Found no KSyntaxHighlighting for Qt 6. Run packaging/run, or see docs/building.md.")
    endif()
    set(highlighting KF5::SyntaxHighlighting)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Werror=switch -Wno-missing-field-initializers)
add_compile_definitions(LSBEDIT_VERSION="${PROJECT_VERSION}")

option(LSBEDIT_ASSERTIONS "Check preconditions and container bounds, as the tests need" ${BUILD_TESTING})
if(LSBEDIT_ASSERTIONS)
    add_compile_definitions(QT_FORCE_ASSERTS _GLIBCXX_ASSERTIONS)
endif()

# The sources and headers in these folders of the current directory.
function(lsbedit_sources variable)
    set(patterns)
    foreach(folder IN LISTS ARGN)
        list(APPEND patterns ${folder}/*.cpp ${folder}/*.h)
    endforeach()
    file(GLOB found CONFIGURE_DEPENDS ${patterns})
    # AUTOMOC looks for new sources only when a file that CMake has read changes.
    string(MAKE_C_IDENTIFIER "${ARGN}" name)
    file(CONFIGURE OUTPUT sources_${name}.cmake CONTENT "set(${variable} [[${found}]] PARENT_SCOPE)")
    include(${CMAKE_CURRENT_BINARY_DIR}/sources_${name}.cmake)
endfunction()

# Compiles each folder of the target as one file, which takes less than half the time. So within a folder, names in
# unnamed namespaces must differ.
option(LSBEDIT_JOIN_FOLDERS "Compile the sources of each folder together" ON)
function(lsbedit_join_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${LSBEDIT_JOIN_FOLDERS} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP "${group}")
    endforeach()
endfunction()

# lsbedit_layer(NAME FOLDER [QOBJECTS] USES TARGET...) makes the library lsb_NAME of one folder. Its include path holds a
# link to that folder alone, so a header of a layer that it does not use is not found.
function(lsbedit_layer name folder)
    cmake_parse_arguments(layer QOBJECTS "" "USES;PARTS" ${ARGN})
    list(TRANSFORM layer_PARTS PREPEND ${folder}/)
    lsbedit_sources(sources ${folder} ${layer_PARTS})
    add_library(lsb_${name} STATIC ${sources})
    lsbedit_join_folders(lsb_${name})
    set_target_properties(lsb_${name} PROPERTIES AUTOMOC ${layer_QOBJECTS})
    target_link_libraries(lsb_${name} PUBLIC ${layer_USES})

    get_filename_component(source ${folder} ABSOLUTE)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
    set(root ${PROJECT_BINARY_DIR}/layers/${name})
    get_filename_component(parent ${root}/${path} DIRECTORY)
    file(MAKE_DIRECTORY ${parent})
    file(CREATE_LINK ${source} ${root}/${path} SYMBOLIC)
    target_include_directories(lsb_${name} PUBLIC ${root})
endfunction()

add_subdirectory(parser)
add_subdirectory(model)
add_subdirectory(views)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
