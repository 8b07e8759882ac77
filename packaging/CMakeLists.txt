# The battles, charts, languages and QML are inside the program, so it runs from any prefix.
include(GNUInstallDirs)
install(TARGETS acies)
install(FILES acies.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES acies.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES acies.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES org.acies.Acies.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)

set(doc ${CMAKE_INSTALL_DATAROOTDIR}/doc/acies)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${doc})
install(FILES ../LICENSE DESTINATION ${doc} RENAME copyright)
install(DIRECTORY ../docs DESTINATION ${doc})

file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/acies.6.gz PATHS ${CMAKE_CURRENT_SOURCE_DIR}/acies.6 FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/acies.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS acies.6 debian-packages)

# dpkg-shlibdeps finds only what is linked, and not the QML modules, plugins and fonts.
file(STRINGS debian-packages needs REGEX "^run: ")
list(TRANSFORM needs REPLACE "^run: " "")
string(REGEX REPLACE "[ ;]" ", " CPACK_DEBIAN_PACKAGE_DEPENDS "${needs}")
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME acies)
set(CPACK_PACKAGE_CONTACT "The Acies developers")
set(CPACK_PACKAGE_DESCRIPTION "Paint a map, place the armies and switch house rules on. At the table, type
the dice and read the hits, retreats and rallies, with reasons. Print setup
sheets for the club. For Commands & Colors: Ancients and Great Battles of
History; unofficial, and no use without the games.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS tiled)
set(CPACK_STRIP_FILES ON)
include(CPack)
