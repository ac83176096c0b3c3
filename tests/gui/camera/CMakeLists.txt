tafla_test(wizard
  SOURCES EventScreenTest.cpp QuestionTest.cpp WizardTest.cpp
  PRIVATE tafla_test_window tafla::event tafla::plot Qt6::Network)
add_dependencies(test-wizard tafla_plugins)
