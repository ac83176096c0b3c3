tafla_test(event MOC
  SOURCES EventTest.cpp ../Fakes.cpp ../Fakes.h
  PRIVATE tafla::event tafla::ai)
