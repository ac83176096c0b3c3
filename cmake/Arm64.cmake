# Cross-compiles for Debian on arm64, against the :arm64 packages of a multiarch system.

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(PKG_CONFIG_EXECUTABLE aarch64-linux-gnu-pkg-config CACHE FILEPATH "")
set(QT_HOST_PATH /usr CACHE PATH "Where the Qt is whose moc and rcc run here")
set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE arm64)
