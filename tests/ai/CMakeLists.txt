tafla_test(ai SOURCES OpponentsTest.cpp OracleTest.cpp PRIVATE tafla::ai)

add_subdirectory(mcts)
add_subdirectory(solver)
