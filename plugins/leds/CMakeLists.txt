# What the plug-in, its simulator and the tests share.
tafla_library(leds STATIC PCH core
  SOURCES DdpLink.cpp Layout.cpp Link.cpp Sparse.cpp simulator/SimulatedUno.cpp simulator/SimulatedWled.cpp
  PUBLIC tafla::device Qt6::Network)
target_include_directories(tafla_leds PUBLIC "${PROJECT_SOURCE_DIR}/plugins")

tafla_plugin(leds PCH core
  SOURCES AdalightLink.cpp CameraMapping.cpp Connection.cpp Dimmer.cpp Flash.cpp LedsPlugin.cpp Lighting.cpp Mapping.cpp
          Patterns.cpp SparseLink.cpp Strip.cpp
  PRIVATE tafla::leds tafla::serial)

tafla_plugin(virtual-leds PCH core
  SOURCES simulator/Picture.cpp simulator/VirtualLeds.cpp simulator/VirtualLedsPlugin.h
  PRIVATE tafla::leds tafla::render tafla::serial tafla::vision)

tafla_firmware(leds firmware/Main.cpp)
