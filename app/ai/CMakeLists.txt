tafla_library(ai STATIC PCH std
  SOURCES Evaluator.cpp MoveOrder.cpp OpenLines.cpp Opponents.cpp Search.cpp TranspositionTable.cpp
  PUBLIC tafla::rules)
