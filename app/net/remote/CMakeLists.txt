# Playing on a server from a table, for the window and the command line alike.
tafla_library(remote STATIC PCH core MOC
  SOURCES Account.cpp Appliance.cpp ApplianceWords.cpp ConsoleSocket.cpp Entry.cpp HostConsole.cpp Hosting.cpp Keyring.cpp
          Link.cpp Lobby.cpp Pointing.cpp RemoteMatch.cpp Summary.cpp
  PUBLIC tafla::net tafla::table)
