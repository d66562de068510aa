lsbedit_sources(sources cli)
add_executable(lsbedit-cli ${sources} commonoptions.cpp)
target_link_libraries(lsbedit-cli PRIVATE lsb_model lsb_translations)
target_precompile_headers(lsbedit-cli REUSE_FROM lsb_model)
