tafla_library(record STATIC PCH core
  SOURCES AtomicFile.cpp Json.cpp MatchReader.cpp MatchWriter.cpp MoveTree.cpp Record.cpp
  PUBLIC tafla::rules Qt6::Core)
