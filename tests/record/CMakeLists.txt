tafla_test(record SOURCES MatchFileTest.cpp MoveTreeTest.cpp PRIVATE tafla::record)

tafla_test(formats SOURCES CollectionTest.cpp PgnTest.cpp RoundTripTest.cpp SgfTest.cpp PRIVATE tafla::match)
