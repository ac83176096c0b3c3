# The calibration wizard, and event mode.
tafla_library(camera_pages STATIC PCH widgets MOC
  SOURCES Banner.cpp CalibrationView.cpp CellTable.cpp ClusterPlot.cpp DeviceSteps.cpp EventDialog.cpp EventScreen.cpp
          GridDraft.cpp GridStep.cpp LookDraft.cpp LookNames.cpp OperatorPanel.cpp SamplesStep.cpp TableDraft.cpp
          TableWizard.cpp VerifyStep.cpp
  PUBLIC tafla::event tafla::gui
  PRIVATE tafla::ai tafla::plot)
