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

set(ACIES_MAINTAINER "The Acies developers <acies@example.org>" CACHE STRING "The contact that the package names")
configure_file(changelog.in changelog @ONLY)

# CMake's own gzip would stamp the time into the file, so that no two builds were alike.
function(acies_install_zipped source destination)
    cmake_path(GET source FILENAME name)
    execute_process(COMMAND gzip -9n INPUT_FILE ${source} OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()
if(UNIX)
    acies_install_zipped(${CMAKE_CURRENT_SOURCE_DIR}/acies.6 ${CMAKE_INSTALL_MANDIR}/man6)
    acies_install_zipped(${CMAKE_CURRENT_BINARY_DIR}/changelog ${doc})
endif()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS acies.6 debian-packages)

function(acies_packages_for purpose result)
    file(STRINGS debian-packages lines REGEX "^${purpose}: ")
    list(TRANSFORM lines REPLACE "^${purpose}: " "")
    string(REGEX REPLACE "[ ;]" ", " ${result} "${lines}")
    return(PROPAGATE ${result})
endfunction()
# dpkg-shlibdeps finds only what is linked, and not the QML modules, plugins and fonts.
acies_packages_for(run CPACK_DEBIAN_PACKAGE_DEPENDS)
acies_packages_for(scripts CPACK_DEBIAN_PACKAGE_RECOMMENDS)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME acies)
set(CPACK_PACKAGE_CONTACT "${ACIES_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION "Paint a map, place the armies and switch house rules on. At the table, type
the dice and read the hits, retreats and rallies, with reasons. Print setup
sheets for the club. For Commands & Colors: Ancients and Great Battles of
History; unofficial, and no use without the games.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Debian wants a game in /usr/games, which is not on every path.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS tiled)
set(CPACK_STRIP_FILES ON)
include(CPack)
