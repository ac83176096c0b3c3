# What the designer's tools do to a board, its pieces and a position under test.
tafla_library(boardedit STATIC PCH core
  SOURCES DirectionDiagram.cpp FormSheet.cpp GraphEdits.cpp Misfits.cpp Painting.cpp Pictures.cpp PieceMoves.cpp Positions.cpp
          Reach.cpp Reshaping.cpp Sandbox.cpp SiteRenamer.cpp SiteText.cpp Starts.cpp Survey.cpp Tracks.cpp
          WallEdits.cpp
  PUBLIC tafla::editor
  PRIVATE tafla::render)
