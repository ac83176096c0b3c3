tafla_test(rig
  SOURCES ArmPaneTest.cpp ProjectorTest.cpp TablePageTest.cpp
  PRIVATE tafla_test_window)
target_compile_definitions(test-rig PRIVATE FUTURE_PLUGIN="$<TARGET_FILE:test_plugin_future>")
add_dependencies(test-rig tafla_plugins test_plugin_future)
