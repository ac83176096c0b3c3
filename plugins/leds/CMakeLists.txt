# What the plug-in, its simulator, the hex tiles and the tests share.
tafla_library(leds STATIC PCH core
  SOURCES AdalightLink.cpp Connection.cpp DdpLink.cpp Dimmer.cpp Layout.cpp Lighting.cpp Link.cpp Patterns.cpp Sparse.cpp
          SparseLink.cpp simulator/SimulatedUno.cpp simulator/SimulatedWled.cpp
  PUBLIC tafla::device tafla::serial Qt6::Network)
target_include_directories(tafla_leds PUBLIC "${PROJECT_SOURCE_DIR}/plugins")

tafla_plugin(leds PCH core
  SOURCES CameraMapping.cpp Flash.cpp LedsPlugin.cpp Mapping.cpp Strip.cpp
  PRIVATE tafla::leds)

tafla_plugin(virtual-leds PCH core
  SOURCES simulator/Picture.cpp simulator/VirtualLeds.cpp simulator/VirtualLedsPlugin.h
  PRIVATE tafla::leds tafla::render tafla::serial tafla::vision)

tafla_firmware(leds firmware/Main.cpp)
