tafla_test(rules
  SOURCES CheckTest.cpp CornersTest.cpp LoadTest.cpp NotationTest.cpp PerftTest.cpp PinnedTest.cpp PlainRunner.cpp
          PropertyTest.cpp RandomRules.cpp SideBySide.cpp WordsTest.cpp
  PRIVATE tafla::rules)
set_source_files_properties(RandomRules.cpp PROPERTIES
  COMPILE_DEFINITIONS TAFLA_RULES_GRAMMAR="${CMAKE_CURRENT_SOURCE_DIR}/RandomRules.grammar")

tafla_test(scripts SOURCES script/SandboxTest.cpp script/ScriptedGameTest.cpp PRIVATE tafla::match tafla::study)
set_source_files_properties(script/SandboxTest.cpp script/ScriptedGameTest.cpp PROPERTIES
  COMPILE_DEFINITIONS TAFLA_TEST_SCRIPTS="${CMAKE_CURRENT_SOURCE_DIR}/script")
