tafla_test(cli
  SOURCES BoardTextTest.cpp CommandsTest.cpp ExportTest.cpp PictureTest.cpp PlayTest.cpp RigTest.cpp Program.cpp
          ScriptedPlayTest.cpp SolveTest.cpp
  PRIVATE tafla::cli Qt6::Gui Qt6::Network)
add_dependencies(test-cli tafla-cli tafla_plugins)
