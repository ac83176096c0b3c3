tafla_library(trial STATIC PCH core
  SOURCES FedTable.cpp FrameTiming.cpp Latency.cpp Rehearsal.cpp Trial.cpp
  PUBLIC tafla::simulation tafla::table Qt6::Network
  PRIVATE OpenCV::core OpenCV::imgproc)
