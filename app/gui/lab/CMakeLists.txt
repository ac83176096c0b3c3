# The Test and Opponents pages.
tafla_library(lab STATIC PCH widgets MOC
  SOURCES Chart.cpp CompareTab.cpp EngineDialog.cpp Fields.cpp GameChooser.cpp HeatMap.cpp LabPage.cpp OpponentTab.cpp
          PlaytestForm.cpp PlaytestTab.cpp PositionPane.cpp ReportParts.cpp RunBar.cpp SolveTab.cpp Subject.h
          ThinkingForm.cpp TournamentTab.cpp TournamentView.cpp TreeCanvas.cpp TreePanel.cpp TreeTab.cpp TreeWindow.cpp
          TuneCard.cpp WeightsForm.cpp
  PUBLIC tafla::gui tafla::study
  PRIVATE tafla::plot tafla::record)
