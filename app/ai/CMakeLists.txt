add_subdirectory(mcts)
add_subdirectory(solver)

tafla_library(ai STATIC PCH std
  SOURCES Design.cpp DesignedPlayer.cpp DesignFile.cpp Evaluator.cpp Features.cpp Opponents.cpp ScriptPlay.cpp
          Trace.cpp eval/Aims.cpp eval/Army.cpp eval/Ground.cpp eval/Lines.cpp eval/Look.cpp eval/Model.cpp eval/Movement.cpp
          eval/Numbers.cpp eval/OpenLines.cpp eval/Paths.cpp eval/Placement.cpp eval/Profile.cpp eval/Reach.cpp
          search/AlphaBeta.cpp search/Attacks.cpp search/Path.cpp search/Search.cpp search/Selection.cpp
          search/Table.cpp search/Tactics.cpp
  PUBLIC tafla::mcts tafla::rules tafla::solver
  PRIVATE tafla::platform)
