# What the plug-in, its simulator and the tests share.
tafla_library(hextiles STATIC PCH core
  SOURCES Bus.cpp Depiction.cpp Gestures.cpp Island.cpp Node.cpp Placement.cpp Tiles.cpp simulator/Chips.cpp
          simulator/Fingers.cpp
  PUBLIC tafla::leds)

tafla_plugin(hextiles PCH core
  SOURCES HexTiles.cpp SelfTests.cpp SpiLink.cpp
  PRIVATE tafla::hextiles)

tafla_plugin(virtual-hextiles PCH core
  SOURCES simulator/Picture.cpp simulator/VirtualTiles.cpp
  PRIVATE tafla::hextiles tafla::render tafla::vision)
