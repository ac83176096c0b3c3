tafla_library(ai STATIC PCH std
  SOURCES Evaluator.cpp Material.cpp MoveOrder.cpp OpenLines.cpp Opponents.cpp Playouts.cpp Search.cpp
          TranspositionTable.cpp
  PUBLIC tafla::rules)
