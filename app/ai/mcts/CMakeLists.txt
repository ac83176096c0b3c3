tafla_library(mcts STATIC PCH std
  SOURCES ConnectionWorld.cpp Growth.cpp MonteCarlo.cpp RulesWorld.cpp Thought.cpp Tree.cpp
          stones/Shapes.cpp stones/StoneBoard.cpp stones/StonePolicy.cpp stones/StonePriors.cpp stones/StoneWorld.cpp
          stones/Tactics.cpp
  PUBLIC tafla::rules)
