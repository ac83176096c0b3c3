tafla_test(match SOURCES JournalTest.cpp MatchTest.cpp PRIVATE tafla::match)
