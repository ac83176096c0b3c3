tafla_test(leds
  SOURCES BlokusTest.cpp FaultsTest.cpp LayoutTest.cpp LedsTest.cpp ProceduresTest.cpp SparseTest.cpp
  PRIVATE tafla::leds tafla::table)
tafla_firmware_tests(leds leds FirmwareTest.cpp)
add_dependencies(test-leds tafla_plugin_camera tafla_plugin_leds tafla_plugin_virtual tafla_plugin_virtual-leds)
