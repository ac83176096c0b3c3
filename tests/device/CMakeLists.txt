add_library(test_plugin_future MODULE)
tafla_configure_target(test_plugin_future MOC SOURCES FuturePlugin.cpp PRIVATE Qt6::Core tl::expected)

tafla_test(device SOURCES CatalogueTest.cpp SettingsTest.cpp PRIVATE tafla::device)
target_compile_definitions(test-device PRIVATE FUTURE_PLUGIN="$<TARGET_FILE:test_plugin_future>")
add_dependencies(test-device test_plugin_future tafla_plugin_leds)
