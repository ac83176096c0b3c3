# The Table page.
tafla_library(rig_page STATIC PCH widgets MOC
  SOURCES AddMenu.cpp DevicePane.cpp ProcedurePane.cpp RigDraft.cpp TablePage.cpp
  PUBLIC tafla::gui
  PRIVATE tafla::lab)
