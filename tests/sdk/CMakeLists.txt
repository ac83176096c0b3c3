# It installs the whole build, so everything must have been built.
tafla_test(sdk
  SOURCES SdkTest.cpp
  PRIVATE tafla::serial)
target_compile_definitions(test-sdk PRIVATE
  CMAKE_PROGRAM="${CMAKE_COMMAND}" CMAKE_GENERATOR="${CMAKE_GENERATOR}" CMAKE_COMPILER="${CMAKE_CXX_COMPILER}"
  TAFLA_BUILD="${PROJECT_BINARY_DIR}")
