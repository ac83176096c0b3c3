tafla_test(arm
  SOURCES ButtonTest.cpp CarriesTest.cpp GamesTest.cpp GeometryTest.cpp MachineTest.cpp TeachingTest.cpp
          "${PROJECT_SOURCE_DIR}/plugins/button/Pin.cpp"
  PRIVATE tafla::arm tafla::table tafla::ai)
tafla_firmware_tests(arm mearm FirmwareTest.cpp)
add_dependencies(test-arm tafla_plugin_arm tafla_plugin_virtual-arm tafla_plugin_button tafla_plugin_camera
                 tafla_plugin_dgt tafla_plugin_virtual-dgt tafla_plugin_leds tafla_plugin_virtual)
