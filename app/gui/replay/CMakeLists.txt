# The Replay page. Document, Keeping and Desk have no widgets.
tafla_library(replay STATIC PCH widgets MOC
  SOURCES AnalysisCard.cpp ChanceChart.cpp Commands.cpp Desk.cpp Dialogs.cpp Document.cpp GameList.cpp GameTable.cpp
          Keeping.cpp MoveList.cpp NotesCard.cpp ReplayPage.cpp Stage.cpp Standing.cpp Transport.cpp Workspace.cpp
  PUBLIC tafla::gui tafla::markup tafla::study
  PRIVATE tafla::film_pages tafla::lab tafla::plot tafla::reel)
