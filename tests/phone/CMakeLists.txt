find_program(NODE_PROGRAM node REQUIRED)
foreach(name IN ITEMS class island play scripted)
  add_test(NAME phone.${name} COMMAND "${NODE_PROGRAM}" "${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.js")
  set_tests_properties(phone.${name} PROPERTIES ENVIRONMENT "TAFLA_CLI=$<TARGET_FILE:tafla-cli>")
endforeach()
# A whole game in three browsers.
set_tests_properties(phone.island PROPERTIES TIMEOUT 900 PROCESSORS 2)
