tafla_plugin(virtual PCH core
  SOURCES Strip.cpp VirtualPlugin.cpp VirtualTable.cpp
  PRIVATE tafla::leds tafla::simulation)
