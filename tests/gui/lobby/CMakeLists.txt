tafla_test(lobby
  SOURCES FourTablesTest.cpp JoinCommandTest.cpp LobbyPageTest.cpp RemoteTest.cpp Tables.cpp ../../cli/Program.cpp
  PRIVATE tafla_test_window tafla::leds tafla::remote)
add_dependencies(test-lobby tafla-cli tafla_plugins)
