file(GLOB postgresql_folders /usr/lib/postgresql/*/bin)
find_program(INITDB_PROGRAM initdb PATHS ${postgresql_folders} REQUIRED)
cmake_path(GET INITDB_PROGRAM PARENT_PATH postgresql_folder)

tafla_test(net
  SOURCES ApiTest.cpp DurabilityTest.cpp RoomTest.cpp ScriptedRoomTest.cpp SecretsTest.cpp Servers.cpp
  PRIVATE tafla::net Qt6::Sql Qt6::WebSockets)
target_compile_definitions(test-net PRIVATE POSTGRESQL_FOLDER="${postgresql_folder}")
add_dependencies(test-net tafla-cli)
