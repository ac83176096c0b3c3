tafla_test(camera
  SOURCES CameraTest.cpp ExposureLockTest.cpp VideoFrameTest.cpp
          "${PROJECT_SOURCE_DIR}/plugins/camera/ExposureLock.cpp" "${PROJECT_SOURCE_DIR}/plugins/camera/VideoFrame.cpp"
  PRIVATE tafla::render tafla::vision Qt6::Multimedia OpenCV::core OpenCV::imgproc)
add_dependencies(test-camera tafla_plugin_camera)
