tafla_library(film STATIC PCH core
  SOURCES Clips.cpp Cuts.cpp Decoder.cpp Encoder.cpp Footage.cpp HighlightsFilm.cpp
  PUBLIC tafla::reel tafla::publish)
