tafla_test(vision
  SOURCES CalibrationTest.cpp ReaderTest.cpp StillTest.cpp
  PRIVATE tafla::render tafla::vision)
