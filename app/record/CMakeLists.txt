tafla_library(record STATIC PCH core
  SOURCES AtomicFile.cpp Json.cpp MatchReader.cpp MatchWriter.cpp MoveTree.cpp Notes.cpp Record.cpp
  PUBLIC tafla::rules Qt6::Core)
