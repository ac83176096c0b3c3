tafla_library(board SHARED PCH std
  SOURCES Appearance.cpp Board.cpp Borders.cpp GraphBoard.cpp Polyform.cpp Position.cpp Terrain.cpp
          TiledBoard.cpp Tiling.cpp Walls.cpp
  PUBLIC tafla::base)
