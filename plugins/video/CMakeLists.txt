tafla_plugin(video PCH core
  SOURCES ReelWriter.cpp Track.cpp VideoPlugin.cpp VideoRecorder.cpp
  PRIVATE tafla::device tafla::reel)
