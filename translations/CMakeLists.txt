# Each tafla_LANGUAGE.ts here is compiled and installed. catalogues.py brings them up to date, and checks them.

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
