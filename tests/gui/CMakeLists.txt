tafla_test(gui
  SOURCES LibraryTest.cpp Main.cpp MoveEntryTest.cpp PlayTest.cpp ScreenPlayTest.cpp WindowTest.cpp WizardTest.cpp
  PRIVATE tafla::window tafla::ai Qt6::Network Qt6::Test)
add_dependencies(test-gui tafla_plugins)
