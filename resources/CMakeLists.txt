file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} example/* icons/*.svg)

add_library(lsb_resources OBJECT)
target_link_libraries(lsb_resources PRIVATE Qt6::Core)
qt_add_resources(lsb_resources embedded PREFIX / FILES ${files})
qt_add_resources(lsb_resources syntax PREFIX /org.kde.syntax-highlighting/syntax-addons BASE syntax
    FILES syntax/lsb-resources.xml)
qt_add_resources(lsb_resources manual PREFIX / BASE .. FILES ../docs/guide.de.md ../docs/guide.md ../docs/rules.md)
