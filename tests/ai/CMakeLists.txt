tafla_test(ai SOURCES OpponentsTest.cpp OracleTest.cpp PRIVATE tafla::ai)
