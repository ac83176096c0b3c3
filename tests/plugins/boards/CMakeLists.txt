tafla_test(boards
  SOURCES DgtTest.cpp SenseBoardTest.cpp SensingTest.cpp Sitting.cpp WholeGameTest.cpp
  PRIVATE tafla::dgt tafla::senseboard tafla::table)
add_dependencies(test-boards tafla_plugin_dgt tafla_plugin_senseboard tafla_plugin_virtual-dgt
                 tafla_plugin_virtual-senseboard)
