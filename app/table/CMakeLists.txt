tafla_library(table STATIC PCH core MOC
  SOURCES Adoption.cpp DeviceThread.cpp Diagnosis.cpp Hands.cpp LookMap.cpp MatchScene.cpp Opening.cpp Preview.cpp
          Prospects.cpp Rebuilding.cpp Rig.cpp Session.cpp Steadiness.cpp Table.cpp Thinker.cpp Tracker.cpp
          Visitor.cpp Wording.cpp
  PUBLIC tafla::device tafla::match
  PRIVATE tafla::engines)
