tafla_test(replay
  SOURCES AnalysisTest.cpp DocumentTest.cpp PageTest.cpp ../../cli/Program.cpp
  PRIVATE tafla_test_window tafla::replay)
add_dependencies(test-replay tafla-cli)
