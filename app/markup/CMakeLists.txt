tafla_library(markup STATIC PCH core
  SOURCES Moment.cpp Viewpoint.cpp
  PUBLIC tafla::record tafla::render)
