tafla_library(net STATIC PCH core MOC
  SOURCES Call.cpp Client.cpp Computers.cpp Doorway.cpp Games.cpp Gate.cpp Hall.cpp Room.cpp RoomView.cpp Routes.cpp Server.cpp
          store/Database.cpp store/Migrations.cpp store/Store.cpp
  PUBLIC tafla::record Qt6::Network
  PRIVATE tafla::ai Qt6::HttpServer Qt6::Sql Qt6::WebSockets)
