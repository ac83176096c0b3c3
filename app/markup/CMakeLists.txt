tafla_library(markup STATIC PCH core
  SOURCES Moment.cpp
  PUBLIC tafla::record tafla::render)
