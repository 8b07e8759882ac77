include(GNUInstallDirs)
install(TARGETS acies)
install(FILES acies.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES acies.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
