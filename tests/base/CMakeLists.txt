tafla_test(base SOURCES MessageTest.cpp RandomTest.cpp TextTest.cpp TextFileTest.cpp)
