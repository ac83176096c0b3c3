tafla_library(film_pages STATIC PCH widgets MOC
  SOURCES ClipPane.cpp ExportMenu.cpp
  PUBLIC tafla::gui
  PRIVATE tafla::film)
