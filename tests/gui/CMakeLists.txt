# The fixture and main() of every test program that opens the window.
add_library(tafla_test_window OBJECT)
tafla_configure_target(tafla_test_window PCH test
  SOURCES Main.cpp WindowTest.cpp
  PUBLIC tafla_test_support tafla::window tafla::ai Qt6::Test)

tafla_test(gui
  SOURCES LibraryTest.cpp MoveEntryTest.cpp PlayTest.cpp ScreenPlayTest.cpp ScriptPlayTest.cpp ShellTest.cpp
  PRIVATE tafla_test_window Qt6::Network)
add_dependencies(test-gui tafla_catalogues tafla_plugins)

tafla_test(print
  SOURCES PrintTest.cpp
  PRIVATE tafla_test_window)
add_dependencies(test-print tafla_plugins)

add_subdirectory(camera)
add_subdirectory(rig)
add_subdirectory(replay)
add_subdirectory(lobby)
