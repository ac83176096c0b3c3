tafla_plugin(projector PCH core
  SOURCES Adjusting.cpp Aligning.cpp Keystone.cpp Picture.cpp Projector.cpp ProjectorPlugin.cpp Screen.cpp SeatText.cpp
          TestCard.cpp Transition.cpp
  PRIVATE tafla::overlay tafla::render tafla::vision OpenCV::calib3d OpenCV::core)
