tafla_library(table STATIC PCH core MOC
  SOURCES Accord.cpp Adoption.cpp Carries.cpp Chooser.cpp Decision.cpp DeviceThread.cpp Diagnosis.cpp ExactSensing.cpp
          Filming.cpp Hands.cpp Hearsay.cpp LookMap.cpp Lookout.cpp MatchScene.cpp Opening.cpp OwnQuestions.cpp Peek.cpp
          Placer.cpp Preview.cpp Procedure.cpp Prospects.cpp Ranking.cpp Rebuilding.cpp Rig.cpp Session.cpp
          SessionChoosing.cpp SessionFollowing.cpp SessionRefereed.cpp Steadiness.cpp Table.cpp Telling.cpp Thinker.cpp
          Tracker.cpp Tryout.cpp Visitor.cpp Wording.cpp
  PUBLIC tafla::device tafla::match
  PRIVATE tafla::engines tafla::reel)

add_subdirectory(event)
