tafla_test(stored
  SOURCES OldFilesTest.cpp SavingTest.cpp ../net/Servers.cpp
  PRIVATE tafla_test_window tafla::editor tafla::film tafla::leds tafla::remote tafla::replay Qt6::Sql Qt6::WebSockets)
target_compile_definitions(test-stored PRIVATE TAFLA_STORED="${CMAKE_CURRENT_SOURCE_DIR}" POSTGRESQL_FOLDER="unused")
add_dependencies(test-stored tafla-cli tafla_plugins)
