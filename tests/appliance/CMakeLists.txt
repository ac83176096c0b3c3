tafla_test(appliance
  SOURCES ApplianceTest.cpp ConsoleTest.cpp Cupboard.cpp HiddenCardsTest.cpp OwnTableTest.cpp ../cli/Program.cpp
          ../gui/lobby/Tables.cpp ../net/Servers.cpp
  PRIVATE tafla::remote Qt6::Gui)
target_compile_definitions(test-appliance PRIVATE POSTGRESQL_FOLDER="")
add_dependencies(test-appliance tafla-cli tafla_plugins)
