tafla_test(ai SOURCES DesignTest.cpp FeaturesTest.cpp OpponentsTest.cpp OracleTest.cpp TraceTest.cpp PRIVATE tafla::ai)

add_subdirectory(mcts)
add_subdirectory(solver)
