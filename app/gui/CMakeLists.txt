tafla_library(gui STATIC PCH widgets MOC
  SOURCES BoardInput.cpp BoardView.cpp CalibrationView.cpp Host.cpp LibraryPage.cpp MainWindow.cpp MatchForm.cpp
          MatchPanel.cpp MoveEntry.cpp Parts.cpp PictureView.cpp PlayPage.cpp SettingsForm.cpp Shelf.cpp
          TableDraft.cpp TableWizard.cpp Theme.cpp UserFiles.cpp PictureSteps.cpp DeviceSteps.cpp
          theme.qrc "${PROJECT_SOURCE_DIR}/resources/icons/icons.qrc"
  PUBLIC tafla::table tafla::render tafla::vision Qt6::Widgets
  PRIVATE tafla::ai tafla::record Qt6::Svg)

tafla_program(tafla PCH widgets
  SOURCES Main.cpp
  PRIVATE tafla::gui)
