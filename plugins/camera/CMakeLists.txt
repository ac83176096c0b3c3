tafla_plugin(camera PCH core
  SOURCES Attached.cpp Camera.cpp CameraPlugin.cpp ExposureLock.cpp LiveSource.cpp PictureSource.cpp
          Source.cpp VideoFrame.cpp ${TAFLA_SYSTEM}/Controls.cpp
  PRIVATE tafla::vision Qt6::Multimedia OpenCV::core OpenCV::imgproc)

# OpenCV's video reader brings in some two hundred libraries, so it is loaded only when a video is to be read.
tafla_library(camera_video SHARED PCH core
  SOURCES VideoSource.cpp
  PRIVATE tafla::device OpenCV::core OpenCV::imgproc OpenCV::videoio)
target_include_directories(tafla_camera_video PRIVATE "${PROJECT_SOURCE_DIR}/plugins")
add_dependencies(tafla_plugin_camera tafla_camera_video)
