tafla_library(print STATIC PCH widgets MOC
  SOURCES ExerciseList.cpp HowToPlay.cpp PagePreview.cpp PrintDialog.cpp PrintForm.cpp
  PUBLIC tafla::gui
  PRIVATE tafla::publish Qt6::PrintSupport)
