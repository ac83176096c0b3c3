# The fuzz preset makes the fuzzer, and every other build a test that feeds the same targets their seeds.
set(sources Devices.cpp Files.cpp Network.cpp Records.cpp Rules.cpp Targets.cpp)
set(libraries tafla::ai tafla::arm tafla::dgt tafla::event tafla::leds tafla::net tafla::senseboard Qt6::Sql)

if(TAFLA_FUZZ)
  add_executable(fuzzer)
  tafla_configure_target(fuzzer SOURCES Fuzzer.cpp ${sources} PRIVATE ${libraries})
  target_include_directories(fuzzer PRIVATE ..)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
else()
  tafla_test(fuzz SOURCES SeedsTest.cpp ${sources} PRIVATE ${libraries})
  set_source_files_properties(SeedsTest.cpp PROPERTIES
    COMPILE_DEFINITIONS TAFLA_FUZZ_SEEDS="${CMAKE_CURRENT_SOURCE_DIR}/seeds")
endif()
