# Each tafla_LANGUAGE.ts here is compiled and installed. The target `translations` brings them up to date with the
# sources, and writes translations/tafla.ts in the build folder to begin a new one from.

file(GLOB catalogues CONFIGURE_DEPENDS tafla_*.ts)
set(compiled "")
foreach(catalogue IN LISTS catalogues)
  cmake_path(GET catalogue STEM name)
  set(output "${PROJECT_BINARY_DIR}/share/tafla/translations/${name}.qm")
  add_custom_command(OUTPUT "${output}" DEPENDS "${catalogue}" COMMAND Qt6::lrelease -silent "${catalogue}" -qm "${output}")
  list(APPEND compiled "${output}")
endforeach()
add_custom_target(tafla_catalogues ALL DEPENDS ${compiled})
install(FILES ${compiled} DESTINATION share/tafla/translations)

add_custom_target(translations VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DLUPDATE=$<TARGET_FILE:Qt6::lupdate>" "-DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}"
          "-DCATALOGUES=${catalogues}" -P "${CMAKE_CURRENT_SOURCE_DIR}/Extract.cmake")
