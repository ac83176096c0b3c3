tafla_library(solver STATIC PCH std
  SOURCES Arena.cpp GeneralMethod.cpp LineMethod.cpp ProofSearch.cpp ProofTable.cpp Retrograde.cpp Solver.cpp
  PUBLIC tafla::rules)
