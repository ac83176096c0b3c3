tafla_test(leds SOURCES LedsTest.cpp PRIVATE tafla::device Qt6::Network)
add_dependencies(test-leds tafla_plugin_leds)
