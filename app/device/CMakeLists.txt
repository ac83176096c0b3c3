tafla_library(device SHARED PCH core
  SOURCES QtText.cpp
  PUBLIC tafla::board Qt6::Core)
