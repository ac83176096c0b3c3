include(GoogleTest)

set(TAFLA_PCH_test ${TAFLA_PCH_core} <gmock/gmock.h> <gtest/gtest.h>)
tafla_shared_pch(test Qt6::Core GTest::gmock)

# tafla_test(name ...) makes build/bin/test-name, beside the programs so that it finds the plug-ins as they do.
function(tafla_test name)
  add_executable(test-${name})
  tafla_configure_target(test-${name} PCH test ${ARGN})
  target_link_libraries(test-${name} PRIVATE tafla_test_support)
  set_target_properties(test-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  gtest_discover_tests(test-${name} TEST_PREFIX "${name}." DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       NO_PRETTY_VALUES)
endfunction()

foreach(folder IN ITEMS support base board rules ai record match device render vision table gui cli docs plugins/camera plugins/leds plugins/virtual)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt")
    add_subdirectory(${folder})
  endif()
endforeach()
