tafla_test(boardedit
  SOURCES BoardEditsTest.cpp PieceEditsTest.cpp SandboxTest.cpp
  PRIVATE tafla::boardedit)
