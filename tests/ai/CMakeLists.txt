tafla_test(ai
  SOURCES DesignTest.cpp FeaturesTest.cpp OpponentsTest.cpp OracleTest.cpp RandomGamesTest.cpp TraceTest.cpp
          ../rules/RandomRules.cpp
  PRIVATE tafla::ai)
set_source_files_properties(../rules/RandomRules.cpp PROPERTIES
  COMPILE_DEFINITIONS TAFLA_RULES_GRAMMAR="${PROJECT_SOURCE_DIR}/tests/rules/RandomRules.grammar")

add_subdirectory(mcts)
add_subdirectory(solver)
