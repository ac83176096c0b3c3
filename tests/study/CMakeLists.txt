tafla_test(study
  SOURCES PlaytestTest.cpp StudyCommandsTest.cpp TournamentTest.cpp ../cli/Program.cpp
  PRIVATE tafla::study tafla::record)
add_dependencies(test-study tafla-cli)
