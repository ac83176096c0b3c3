tafla_test(virtual
  SOURCES VirtualTableTest.cpp
  PRIVATE tafla::vision)
add_dependencies(test-virtual tafla_plugins)
