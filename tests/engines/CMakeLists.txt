tafla_test(engines SOURCES ClientTest.cpp ServerTest.cpp PRIVATE tafla::engines tafla::record)
