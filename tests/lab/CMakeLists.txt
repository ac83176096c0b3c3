tafla_test(lab
  SOURCES LabTest.cpp
  PRIVATE tafla_test_window tafla::lab)
add_dependencies(test-lab tafla_plugins)
