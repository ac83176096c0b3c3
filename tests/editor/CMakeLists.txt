tafla_test(editor
  SOURCES DocumentTest.cpp PatchTest.cpp
  PRIVATE tafla::editor)
add_subdirectory(board)
