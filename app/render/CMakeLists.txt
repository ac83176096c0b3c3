tafla_library(render SHARED PCH core
  SOURCES Backdrop.cpp Highlights.cpp Picture.cpp PiecePainter.cpp Renderer.cpp Shapes.cpp
  PUBLIC tafla::device Qt6::Gui
  PRIVATE Qt6::Svg)
