# What an installation has beside the programs, and the Debian package. docs/install.md describes them.

# That of the last commit, so that the same sources give the same files.
if(NOT DEFINED ENV{SOURCE_DATE_EPOCH})
  execute_process(COMMAND git log -1 --format=%ct WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE committed
                  OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  set(ENV{SOURCE_DATE_EPOCH} "${committed}")
endif()
string(TIMESTAMP TAFLA_DATE "%Y-%m-%d" UTC)
string(TIMESTAMP CPACK_TAFLA_LONG_DATE "%a, %d %b %Y %H:%M:%S +0000" UTC)

# The manual's links are relative, so it keeps the layout of the sources.
install(FILES ../README.md ../LICENSE DESTINATION share/doc/tafla)
install(DIRECTORY ../docs DESTINATION share/doc/tafla)
set(linkedSources app/device/Device.h app/device/Guided.h app/device/Mover.h app/device/Pressable.h
                  app/device/Recorder.h app/device/Wired.h plugins/hextiles/Island.cpp resources/phone/types.d.ts
                  sdk/example/Lamp.cpp)
foreach(source IN LISTS linkedSources)
  cmake_path(GET source PARENT_PATH folder)
  install(FILES ../${source} DESTINATION share/doc/tafla/${folder})
endforeach()

if(UNIX AND (NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR))
  add_subdirectory(manual)
endif()
if(NOT LINUX)
  return()
endif()

configure_file(linux/org.tafla.Tafla.metainfo.xml.in org.tafla.Tafla.metainfo.xml @ONLY)
file(GLOB units CONFIGURE_DEPENDS *.service)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/org.tafla.Tafla.metainfo.xml" DESTINATION share/metainfo)
install(FILES linux/tafla.desktop DESTINATION share/applications)
install(FILES linux/tafla.xml DESTINATION share/mime/packages)
install(FILES ../resources/icons/tafla.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES linux/70-tafla.rules DESTINATION lib/udev/rules.d)
install(FILES ${units} DESTINATION lib/systemd/system)

set(TAFLA_PACKAGER "Tafla's maintainers <maintainers@tafla.example>" CACHE STRING "Who answers for the packages")
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tafla)
set(CPACK_PACKAGE_CONTACT "${TAFLA_PACKAGER}")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "design, playtest, print and play board games")
set(CPACK_PACKAGE_DESCRIPTION "Tafla carries a board game from an idea to a real table. Design it with no
code, let the computer playtest it, print it, and play it with real pieces:
a camera follows them, the computer answers, and its move lights up on the
board. With no hardware, a virtual table shows the whole loop.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/debian/Finish.cmake")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education) # What is in `games` must lie in /usr/games, which root's PATH lacks.
foreach(script IN ITEMS postinst postrm)
  configure_file(debian/reload-units.sh ${script} COPYONLY)
  list(APPEND CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${CMAKE_CURRENT_BINARY_DIR}/${script}")
endforeach()
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6sql6-sqlite, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, qt6-translations-l10n, qt6-wayland, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "avrdude, bash-completion, gnugo, libqt6sql6-psql, stockfish")
include(CPack)
