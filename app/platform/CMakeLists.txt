set(sources Child.cpp Files.cpp PlainLocale.cpp Programs.cpp PseudoTerminal.cpp Signals.cpp Terminal.cpp
            WorkTimer.cpp)
if(WIN32)
  list(TRANSFORM sources PREPEND windows/)
  tafla_library(platform STATIC SOURCES ${sources} windows/Bell.cpp PRIVATE Threads::Threads psapi ws2_32)
else()
  list(TRANSFORM sources PREPEND posix/)
  tafla_library(platform STATIC PCH std SOURCES ${sources} PRIVATE Threads::Threads tl::expected)
endif()
