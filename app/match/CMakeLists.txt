tafla_library(match STATIC PCH core
  SOURCES Journal.cpp LockedFile.cpp Match.cpp
  PUBLIC tafla::platform tafla::record)
