install(TARGETS lsbedit-cli COMPONENT cli)
install(FILES lsbedit-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT cli)
install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME lsbedit-cli
    COMPONENT cli)
install(FILES ../README.md copyright TYPE DOC COMPONENT cli)
install(DIRECTORY ../docs TYPE DOC COMPONENT cli)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME window)
install(TARGETS lsbedit)
install(FILES lsbedit.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES org.lsbedit.lsbedit.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES lsbedit-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME lsbedit.xml)
install(FILES ../resources/icons/lsbedit.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES lsbedit.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
