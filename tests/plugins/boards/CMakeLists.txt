tafla_test(boards
  SOURCES DgtTest.cpp SenseBoardTest.cpp SensingTest.cpp Sitting.cpp WholeGameTest.cpp ../../render/Main.cpp
  PRIVATE tafla::dgt tafla::senseboard tafla::table Qt6::Gui)
add_dependencies(test-boards tafla_plugin_dgt tafla_plugin_senseboard tafla_plugin_virtual-dgt
                 tafla_plugin_virtual-senseboard tafla_plugin_projector tafla_plugin_virtual tafla_plugin_camera
                 tafla_plugin_leds)
