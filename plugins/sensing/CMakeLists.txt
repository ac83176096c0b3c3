# What the plug-ins for sensing boards share. It is no plug-in itself.
tafla_library(overlay STATIC PCH core
  SOURCES Overlay.cpp
  PUBLIC tafla::device)
target_include_directories(tafla_overlay PUBLIC "${PROJECT_SOURCE_DIR}/plugins")

tafla_library(sensing SHARED PCH core MOC
  SOURCES SensingBoard.cpp Settler.cpp SimulatedBoard.cpp
  PUBLIC tafla::overlay tafla::serial
  PRIVATE tafla::render tafla::vision)
