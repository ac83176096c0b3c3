tafla_test(design
  SOURCES DesignTest.cpp FilesTest.cpp FormsTest.cpp TextTabTest.cpp
  PRIVATE tafla_test_window tafla::design)
