# What every page shares, with the pages for playing.
tafla_library(gui STATIC PCH widgets MOC
  SOURCES ArmPane.cpp BoardInput.cpp BoardView.cpp ChoiceBar.cpp DeviceStatus.cpp DeviceView.cpp Errand.cpp HalfMove.cpp
          HintBar.cpp Host.cpp LibraryPage.cpp MatchForm.cpp MatchPanel.cpp MoveEntry.cpp MoveInput.cpp OpponentList.cpp
          OptionsForm.cpp Parts.cpp PictureView.cpp PlayPage.cpp QuestionBar.cpp RecordingBadge.cpp SaveDialog.cpp
          SeatFacts.cpp SeatList.cpp SettingsForm.cpp ShapePlacer.cpp Shelf.cpp ShowButton.cpp TableMenu.cpp Theme.cpp
          Tray.cpp UserFiles.cpp
          ActionButton.cpp ActionEntry.cpp CardView.cpp HandPane.cpp MatchLog.cpp SeatInput.cpp SeatPanel.cpp StepPane.cpp
          theme.qrc "${PROJECT_SOURCE_DIR}/resources/icons/icons.qrc"
  PUBLIC tafla::table tafla::render tafla::vision Qt6::Widgets
  PRIVATE tafla::ai tafla::markup tafla::record tafla::reel Qt6::Svg)

# Apart, so that only the pages with charts see QCustomPlot.
tafla_library(plot STATIC PCH widgets
  SOURCES Plot.cpp
  PUBLIC tafla::gui Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)

add_subdirectory(design)
add_subdirectory(lab)
add_subdirectory(print)
add_subdirectory(film)
add_subdirectory(replay)
add_subdirectory(camera)
add_subdirectory(rig)
add_subdirectory(lobby)

tafla_library(window STATIC PCH widgets MOC
  SOURCES LanguageMenu.cpp MainWindow.cpp
  PUBLIC tafla::gui
  PRIVATE tafla::camera_pages tafla::design tafla::lab tafla::lobby tafla::print tafla::replay tafla::rig_page)

tafla_program(tafla PCH widgets
  SOURCES Main.cpp
  PRIVATE tafla::window)
