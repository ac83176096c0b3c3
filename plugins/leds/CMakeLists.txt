tafla_plugin(leds PCH core
  SOURCES AdalightLink.cpp DdpLink.cpp Layout.cpp LedsPlugin.cpp Lighting.cpp Link.cpp Strip.cpp
  PRIVATE tafla::device Qt6::Network Qt6::SerialPort)
# moc 6.4 cannot parse libstdc++'s <concepts> when that is the first standard header, so it is told to skip it.
set_target_properties(tafla_plugin_leds PROPERTIES AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
