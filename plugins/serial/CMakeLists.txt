# What the plug-ins for serial devices share. It is no plug-in itself.
tafla_library(serial SHARED PCH core MOC
  SOURCES FarEnd.cpp Line.cpp
  PUBLIC tafla::device
  PRIVATE tafla::platform Qt6::SerialPort)
target_include_directories(tafla_serial PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/plugins>")
