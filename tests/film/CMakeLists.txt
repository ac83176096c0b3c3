tafla_test(film
  SOURCES CommandsTest.cpp CutsTest.cpp PagesTest.cpp RecorderTest.cpp ShareTest.cpp TableTest.cpp ../cli/Program.cpp
          ../gui/Main.cpp
  PRIVATE tafla::film tafla::film_pages tafla::simulation Qt6::Test)
add_dependencies(test-film tafla-cli tafla_plugin_camera tafla_plugin_leds tafla_plugin_video tafla_plugin_virtual)
