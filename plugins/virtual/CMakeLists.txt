tafla_plugin(virtual PCH core
  SOURCES Hand.cpp Lessons.cpp Scenery.cpp Sensor.cpp Stage.cpp Strip.cpp VirtualPlugin.cpp VirtualTable.cpp
  PRIVATE tafla::render tafla::vision Qt6::Network)
