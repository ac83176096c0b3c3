tafla_test(mcts SOURCES MonteCarloTest.cpp WorldsTest.cpp PRIVATE tafla::mcts)
