tafla_plugin(button PCH core
  SOURCES Button.cpp Pin.cpp
  PRIVATE tafla::serial)
