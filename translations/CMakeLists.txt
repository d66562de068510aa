file(GLOB catalogues CONFIGURE_DEPENDS *.ts)

add_library(lsb_translations OBJECT)
target_link_libraries(lsb_translations PRIVATE Qt6::Core)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(lsb_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
