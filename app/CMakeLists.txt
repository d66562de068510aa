include_directories(${PROJECT_SOURCE_DIR})

lsbedit_sources(sources cli)
add_executable(lsbedit-cli ${sources} commonoptions.cpp)
lsbedit_join_folders(lsbedit-cli)
target_link_libraries(lsbedit-cli PRIVATE lsb_edit lsb_translations)
target_precompile_headers(lsbedit-cli REUSE_FROM lsb_base)

# All but main(), so that tests drive the real window.
lsbedit_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
add_library(lsb_app STATIC ${sources})
lsbedit_join_folders(lsb_app)
set_target_properties(lsb_app PROPERTIES AUTOMOC ON)
target_link_libraries(lsb_app PUBLIC lsb_views)
target_precompile_headers(lsb_app REUSE_FROM lsb_common)

add_executable(lsbedit main.cpp)
target_link_libraries(lsbedit PRIVATE lsb_app lsb_resources lsb_translations)
target_precompile_headers(lsbedit REUSE_FROM lsb_common)

# Programs get -fPIE, which does not fit the libraries' precompiled headers.
target_compile_options(lsbedit-cli PRIVATE -fPIC)
target_compile_options(lsbedit PRIVATE -fPIC)
