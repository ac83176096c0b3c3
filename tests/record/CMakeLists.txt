tafla_test(record SOURCES MatchFileTest.cpp MoveTreeTest.cpp PRIVATE tafla::record)

tafla_test(formats SOURCES CollectionTest.cpp PgnTest.cpp RoundTripTest.cpp SgfTest.cpp ../fuzz/Fuzzer.cpp
  PRIVATE tafla::match)
set_source_files_properties(CollectionTest.cpp ../fuzz/Fuzzer.cpp PROPERTIES COMPILE_DEFINITIONS
  "TAFLA_FUZZ_FILE=\"input\";TAFLA_FUZZ_SEEDS=\"${PROJECT_SOURCE_DIR}/tests/fuzz/seeds\"")
