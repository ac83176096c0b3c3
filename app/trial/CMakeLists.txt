tafla_library(trial STATIC PCH core
  SOURCES FedTable.cpp FrameTiming.cpp Latency.cpp Rehearsal.cpp Trial.cpp
  PUBLIC tafla::platform tafla::simulation tafla::table
  PRIVATE OpenCV::core OpenCV::imgproc)
