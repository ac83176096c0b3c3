tafla_library(study STATIC PCH core
  SOURCES Archive.cpp Bout.cpp Contestant.cpp Ratings.cpp Statistics.cpp Tournament.cpp Work.cpp
  PUBLIC tafla::engines
  PRIVATE tafla::record)
