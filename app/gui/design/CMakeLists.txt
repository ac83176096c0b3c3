# The Design page: forms for the rules here, and what is drawn on the board in canvas/.
tafla_library(design STATIC PCH widgets MOC
  SOURCES Watch.cpp
  PUBLIC tafla::gui tafla::editor)
