cmake_minimum_required(VERSION 3.25)
project(Tafla VERSION 0.1.0 LANGUAGES CXX)

option(TAFLA_TESTS "Build the tests and benchmarks" ON)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Compiler)
include(Dependencies)
include(Targets)
include(Firmware)

add_subdirectory(app)
add_subdirectory(plugins)
add_subdirectory(sdk)
add_subdirectory(translations)

if(TAFLA_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(benchmarks)
endif()
