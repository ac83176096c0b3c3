tafla_library(vision SHARED PCH core
  SOURCES Align.cpp Calibration.cpp CalibrationJson.cpp Classifier.cpp Cover.cpp Damage.cpp Describe.cpp Guess.cpp
          Lights.cpp Perspective.cpp Reader.cpp Still.cpp TopView.cpp
          Clicks.cpp Colours.cpp LineFit.cpp MarkerSearch.cpp Markers.cpp Tuning.cpp Warnings.cpp
          Agreement.cpp Borders.cpp Changes.cpp Heaps.cpp Landmark.cpp Photograph.cpp PitFloor.cpp Placement.cpp Probes.cpp Spots.cpp
          Video.cpp
  PUBLIC tafla::device Qt6::Gui
  PRIVATE tafla::render OpenCV::core OpenCV::imgproc OpenCV::calib3d OpenCV::aruco)
