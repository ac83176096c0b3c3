tafla_library(senseboard STATIC PCH core
  SOURCES Legend.cpp Protocol.cpp simulator/Model.cpp
  PUBLIC tafla::sensing)

tafla_plugin(senseboard PCH core
  SOURCES Lesson.cpp Poller.cpp SenseBoard.cpp SenseBoardPlugin.cpp
  PRIVATE tafla::senseboard)

tafla_plugin(virtual-senseboard PCH core
  SOURCES simulator/VirtualSenseBoard.cpp
  PRIVATE tafla::senseboard)
