tafla_library(simulation STATIC PCH core
  SOURCES Hand.cpp Lessons.cpp Passer.cpp Pieces.cpp Scenery.cpp Sensor.cpp Stage.cpp World.cpp
  PUBLIC tafla::render tafla::vision)
