tafla_test(match SOURCES ClockTest.cpp JournalTest.cpp MatchTest.cpp PRIVATE tafla::match)
