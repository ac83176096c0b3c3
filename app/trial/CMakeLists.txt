tafla_library(trial STATIC PCH core
  SOURCES FrameTiming.cpp Latency.cpp Rehearsal.cpp Trial.cpp
  PUBLIC tafla::simulation tafla::table
  PRIVATE tafla::platform OpenCV::core OpenCV::imgproc)
