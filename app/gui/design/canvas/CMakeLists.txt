# The tabs and pickers that work on a board. They are part of the Design page, whose forms they embed and serve.
target_sources(tafla_design PRIVATE
  BoardCanvas.cpp BoardTab.cpp BoardTool.cpp CanvasTool.cpp CellTools.cpp Choosers.cpp DirectionPicker.cpp
  GraphTools.cpp LooksCard.cpp MovePreview.cpp MovesCard.cpp PieceCards.h PiecesTab.cpp ShapeCard.cpp SitePicker.cpp
  TestCards.cpp TestInput.cpp TestTab.cpp TrackTool.cpp WallTools.cpp Workspace.cpp)
target_link_libraries(tafla_design PUBLIC tafla::boardedit PRIVATE tafla::ai)
