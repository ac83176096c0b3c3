tafla_library(table STATIC PCH core MOC
  SOURCES Accord.cpp Adoption.cpp Decision.cpp DeviceThread.cpp Diagnosis.cpp ExactSensing.cpp
          Hands.cpp LookMap.cpp MatchScene.cpp Opening.cpp
          OwnQuestions.cpp Preview.cpp Prospects.cpp Ranking.cpp Rebuilding.cpp Rig.cpp Session.cpp SessionFollowing.cpp
          Carries.cpp Lookout.cpp Placer.cpp
          Steadiness.cpp Table.cpp Thinker.cpp Tracker.cpp Visitor.cpp Wording.cpp
          Procedure.cpp SessionRefereed.cpp Tryout.cpp
          Filming.cpp
  PUBLIC tafla::device tafla::match
  PRIVATE tafla::engines tafla::reel)

add_subdirectory(event)
