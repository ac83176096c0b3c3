tafla_library(engines STATIC PCH core
  SOURCES Client.cpp Dialect.cpp GtpBoard.cpp GtpClient.cpp GtpServer.cpp Launch.cpp Players.cpp Process.cpp Server.cpp
          Trail.cpp UciClient.cpp UciServer.cpp
  PUBLIC tafla::ai tafla::platform
  PRIVATE tafla::record)
