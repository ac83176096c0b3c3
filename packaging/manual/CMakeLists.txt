add_executable(tafla-manual)
target_include_directories(tafla-manual PRIVATE ..)
tafla_configure_target(tafla-manual PCH core
  SOURCES Completion.cpp Main.cpp ManPage.cpp
  PRIVATE tafla::cli tafla::record)

set(page "${CMAKE_CURRENT_BINARY_DIR}/tafla-cli.1")
set(completion "${CMAKE_CURRENT_BINARY_DIR}/tafla-cli")
add_custom_command(OUTPUT "${page}" "${completion}" DEPENDS tafla-manual
  COMMAND tafla-manual "${page}" "${completion}" ${PROJECT_VERSION} ${TAFLA_DATE}
  COMMENT "Writing the man page and the shell completion" VERBATIM)
add_custom_target(tafla_manual ALL DEPENDS "${page}" "${completion}")
configure_file(tafla.1.in tafla.1 @ONLY)

install(FILES "${page}" DESTINATION share/man/man1)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/tafla.1" DESTINATION share/man/man1)
install(FILES "${completion}" DESTINATION share/bash-completion/completions)
