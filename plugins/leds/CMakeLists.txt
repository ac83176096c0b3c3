tafla_plugin(leds PCH core
  SOURCES AdalightLink.cpp DdpLink.cpp Layout.cpp LedsPlugin.cpp Lighting.cpp Link.cpp Strip.cpp
  PRIVATE tafla::device Qt6::Network Qt6::SerialPort)
