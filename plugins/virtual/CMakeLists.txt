tafla_plugin(virtual PCH core
  SOURCES Hand.cpp Lessons.cpp Scenery.cpp Sensor.cpp Stage.cpp Strip.cpp VirtualPlugin.cpp VirtualTable.cpp
  PRIVATE tafla::render tafla::vision Qt6::Network)
# moc 6.4 cannot parse libstdc++'s <concepts> when that is the first standard header, so it is told to skip it.
set_target_properties(tafla_plugin_virtual PROPERTIES AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
