lsbedit_sources(sources .)
add_library(lsb_parser STATIC ${sources})
target_link_libraries(lsb_parser PUBLIC Qt6::Core)
