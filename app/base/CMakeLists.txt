tafla_library(base SHARED PCH std
  SOURCES Inflection.cpp Message.cpp Text.cpp TextFile.cpp
  PUBLIC tl::expected Threads::Threads
  PRIVATE fmt::fmt)
