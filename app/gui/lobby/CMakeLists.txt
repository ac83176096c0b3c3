# The Lobby page, and what a match on a server adds to the Play page.
tafla_library(lobby STATIC PCH widgets MOC
  SOURCES HostCard.cpp LobbyPage.cpp MatchList.cpp NewMatchCard.cpp QrView.cpp RemoteBar.cpp
  PUBLIC tafla::gui tafla::remote)
