# Outside libraries. packaging/install-deps.sh installs them on Debian.

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Svg Network SerialPort Multimedia
                                         HttpServer Sql WebSockets LinguistTools)
find_package(QCustomPlotQt6 REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Uchardet REQUIRED IMPORTED_TARGET uchardet)
pkg_check_modules(QrCode REQUIRED IMPORTED_TARGET qrcodegencpp)
# The C build of Lua would skip destructors when it raises an error.
pkg_check_modules(Lua REQUIRED IMPORTED_TARGET lua5.4-c++)
find_package(GIF 5.1 REQUIRED)

# OpenCV's own CMake package comes only with the whole of libopencv-dev, which is far larger than these modules.
find_path(OpenCV_INCLUDE opencv2/core.hpp PATH_SUFFIXES opencv4 REQUIRED)
foreach(module IN ITEMS core imgproc calib3d aruco videoio)
  find_library(OpenCV_${module} opencv_${module} REQUIRED)
  add_library(OpenCV::${module} UNKNOWN IMPORTED)
  set_target_properties(OpenCV::${module} PROPERTIES IMPORTED_LOCATION "${OpenCV_${module}}"
                                                     INTERFACE_INCLUDE_DIRECTORIES "${OpenCV_INCLUDE}")
endforeach()

if(TAFLA_TESTS)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
  find_package(GTest REQUIRED)
  find_package(benchmark REQUIRED)
endif()
