add_test(NAME packaging.bashCompletesCommandsOptionsAndGames
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/completion.sh" "${PROJECT_BINARY_DIR}/packaging/manual/tafla-cli")
