# Language level, warnings and what keeps builds short, the same for every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
  # One -fPIC for libraries and programs alike lets them share precompiled headers.
  add_compile_options(-fPIC -fno-semantic-interposition -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
                      -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  # Fused multiply-adds round differently, so a seeded search would differ from that on x86-64.
  add_compile_options(-ffp-contract=off)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # g++ 12 raises these inside std::string and std::optional on correct code.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

set(TAFLA_SANITIZE "" CACHE STRING "Sanitizers to build with, as -fsanitize takes them")
if(TAFLA_SANITIZE)
  add_compile_options(-fsanitize=${TAFLA_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${TAFLA_SANITIZE})
endif()
if(TAFLA_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Most of a source's time goes into the templates that its neighbours use too. Names in anonymous namespaces must
# therefore differ within a target.
option(CMAKE_UNITY_BUILD "Compile each target's sources as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ takes a source that the unit includes for a header.
  add_compile_options(-Wno-subobject-linkage)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Without the sloppiness, ccache skips every file that uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env CCACHE_SLOPPINESS=pch_defines,time_macros
                                  "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" "${CCACHE_PROGRAM}")
endif()
