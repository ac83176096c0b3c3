tafla_library(dgt STATIC PCH core
  SOURCES ChessSet.cpp Protocol.cpp simulator/Model.cpp
  PUBLIC tafla::sensing)

tafla_plugin(dgt PCH core
  SOURCES DgtBoard.cpp DgtPlugin.cpp
  PRIVATE tafla::dgt)

tafla_plugin(virtual-dgt PCH core
  SOURCES simulator/VirtualDgt.cpp
  PRIVATE tafla::dgt)
