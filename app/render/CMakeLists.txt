tafla_library(render SHARED PCH core
  SOURCES Backdrop.cpp Die.cpp Highlights.cpp Markup.cpp Picture.cpp PiecePainter.cpp Renderer.cpp Shapes.cpp
          Signs.cpp TurnedBoard.cpp
  PUBLIC tafla::device Qt6::Gui
  PRIVATE Qt6::Svg)
