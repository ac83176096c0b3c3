tafla_test(record SOURCES MatchFileTest.cpp MoveTreeTest.cpp PRIVATE tafla::record)
