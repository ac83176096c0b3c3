# Apart, so that `table` does not need Qt Network for the sake of a PIN.
tafla_library(event STATIC PCH core MOC
  SOURCES Event.cpp EventFile.cpp EventPrompts.cpp Pin.cpp
  PUBLIC tafla::table
  PRIVATE Qt6::Network)
