if(NOT TARGET tafla_hextiles)
  return()
endif()

tafla_test(hextiles
  SOURCES DepictionTest.cpp DriverTest.cpp PlayingTest.cpp
  PRIVATE tafla::hextiles tafla::table)
add_dependencies(test-hextiles tafla_plugin_hextiles tafla_plugin_virtual-hextiles)

find_package(PkgConfig)
pkg_check_modules(Umockdev IMPORTED_TARGET umockdev-1.0)
if(Umockdev_FOUND)
  target_sources(test-hextiles PRIVATE IoctlTest.cpp)
  target_link_libraries(test-hextiles PRIVATE PkgConfig::Umockdev)
  add_dependencies(test-hextiles tafla-cli)
else()
  message(STATUS "umockdev was not found, so the hex tiles' ioctls are not tested")
endif()
