tafla_test(vision
  SOURCES CalibrationTest.cpp FindingTest.cpp ReaderTest.cpp StillTest.cpp TuningTest.cpp
  PRIVATE tafla::render tafla::rules tafla::vision)
