tafla_library(vision SHARED PCH core
  SOURCES Agreement.cpp Align.cpp Borders.cpp BumpWatch.cpp Calibration.cpp CalibrationJson.cpp Changes.cpp
          Classifier.cpp Clicks.cpp Colours.cpp Cover.cpp Damage.cpp Describe.cpp Guess.cpp Heaps.cpp Landmark.cpp
          Lights.cpp LineFit.cpp MarkerSearch.cpp Markers.cpp Perspective.cpp Photograph.cpp PitFloor.cpp Placement.cpp
          Probes.cpp Reader.cpp Spots.cpp Still.cpp TopView.cpp Tuning.cpp Video.cpp Warnings.cpp
  PUBLIC tafla::device Qt6::Gui
  PRIVATE tafla::render OpenCV::core OpenCV::imgproc OpenCV::calib3d OpenCV::aruco)
