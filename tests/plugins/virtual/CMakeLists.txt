tafla_test(virtual
  SOURCES VirtualTableTest.cpp
  PRIVATE tafla::rules tafla::vision)
add_dependencies(test-virtual tafla_plugins)
