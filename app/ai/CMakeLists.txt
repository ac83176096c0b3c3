add_subdirectory(mcts)
add_subdirectory(solver)

tafla_library(ai STATIC PCH std
  SOURCES Evaluator.cpp Material.cpp MoveOrder.cpp OpenLines.cpp Opponents.cpp Playouts.cpp Search.cpp
          TranspositionTable.cpp
  PUBLIC tafla::mcts tafla::rules tafla::solver)
