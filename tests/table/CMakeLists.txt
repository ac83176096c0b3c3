tafla_test(table MOC
  SOURCES AccordTest.cpp AdoptionTest.cpp ChooserTest.cpp Fakes.cpp FollowingTest.cpp HandsTest.cpp PeekTest.cpp
          ScriptedTest.cpp SessionTest.cpp TableTest.cpp TrackerTest.cpp
  PRIVATE tafla::table tafla::ai)
add_dependencies(test-table tafla_plugins)

add_subdirectory(event)
