# Only the fuzz preset comes here; docs/records.md says how to run the targets. The ordinary build compiles
# Fuzzer.cpp into test-formats, which feeds it the seeds.
set(sanitizers -fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all)
foreach(library IN ITEMS tafla_record tafla_rules)
  target_compile_options(${library} PRIVATE ${sanitizers})
endforeach()
target_compile_options(tafla_record PRIVATE -fsanitize=fuzzer-no-link)

add_custom_target(fuzzers)
foreach(format IN ITEMS pgn pdn sgf blksgf txt tafla-match pasted)
  add_executable(fuzz-${format} Fuzzer.cpp)
  target_link_libraries(fuzz-${format} PRIVATE tafla::record)
  target_compile_definitions(fuzz-${format} PRIVATE TAFLA_FUZZ_FILE="input.${format}")
  target_link_options(fuzz-${format} PRIVATE ${sanitizers} -fsanitize=fuzzer)
  set_target_properties(fuzz-${format} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  add_dependencies(fuzzers fuzz-${format})
endforeach()
