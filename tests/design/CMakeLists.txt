tafla_test(design
  SOURCES BoardTest.cpp CanvasTest.cpp DesignTest.cpp FilesTest.cpp FormsTest.cpp PiecesTest.cpp
          ProblemWordsTest.cpp ScriptTabTest.cpp SeatingTest.cpp TestModeTest.cpp TextTabTest.cpp
  PRIVATE tafla_test_window tafla::design)
