find_path(Simavr_INCLUDE sim_avr.h PATH_SUFFIXES simavr)
find_library(Simavr_LIBRARY simavr)
if(Simavr_INCLUDE AND Simavr_LIBRARY)
  add_library(tafla_test_avr STATIC)
  target_include_directories(tafla_test_avr PUBLIC "${PROJECT_SOURCE_DIR}/tests")
  target_include_directories(tafla_test_avr SYSTEM PRIVATE "${Simavr_INCLUDE}")
  target_compile_definitions(tafla_test_avr PRIVATE TAFLA_FIRMWARE_FOLDER="${PROJECT_BINARY_DIR}/firmware")
  # Its loop runs once for every simulated instruction.
  target_compile_options(tafla_test_avr PRIVATE -O2)
  tafla_configure_target(tafla_test_avr SOURCES Uno.cpp PRIVATE "${Simavr_LIBRARY}")
else()
  message(STATUS "simavr was not found, so the firmware is not tested")
endif()

# tafla_firmware_tests(test firmware source...) adds sources that use avr/Uno.h to test-NAME, if both the firmware
# and simavr are there.
function(tafla_firmware_tests test firmware)
  if(TARGET tafla_test_avr AND TARGET tafla_firmware_${firmware})
    target_sources(test-${test} PRIVATE ${ARGN})
    target_link_libraries(test-${test} PRIVATE tafla_test_avr)
    add_dependencies(test-${test} tafla_firmware_${firmware})
  endif()
endfunction()
