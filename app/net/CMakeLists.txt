tafla_library(net STATIC PCH core MOC
  SOURCES Artist.cpp Call.cpp ClassRoutes.cpp Classroom.cpp Client.cpp Computers.cpp Doorway.cpp Games.cpp Gate.cpp
          Hall.cpp HostRoutes.cpp JoinSheet.cpp Pages.cpp QrCode.cpp Room.cpp RoomBoard.cpp
          RoomClass.cpp RoomEvents.cpp RoomHost.cpp RoomPanel.cpp RoomScript.cpp RoomTable.cpp RoomView.cpp Routes.cpp
          Server.cpp Taps.cpp store/Database.cpp store/Migrations.cpp store/Store.cpp ${TAFLA_SYSTEM}/ManySockets.cpp
          "${PROJECT_SOURCE_DIR}/resources/phone/phone.qrc"
  PUBLIC tafla::platform tafla::record Qt6::Network
  PRIVATE tafla::ai tafla::markup tafla::publish tafla::study PkgConfig::QrCode Qt6::HttpServer Qt6::Sql
          Qt6::WebSockets)

add_subdirectory(remote)
