# Linked into every program of a sanitized build.
add_library(tafla_sanitizers OBJECT Options.cpp)
if(TAFLA_SANITIZE MATCHES thread)
  target_sources(tafla_sanitizers PRIVATE QtThreads.cpp)
  target_link_libraries(tafla_sanitizers PUBLIC Qt6::Core)
endif()
