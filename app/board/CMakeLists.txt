tafla_library(board SHARED PCH std
  SOURCES Appearance.cpp Board.cpp Position.cpp SquareBoard.cpp
  PUBLIC tafla::base)
