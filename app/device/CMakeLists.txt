tafla_library(device SHARED PCH core
  SOURCES Catalogue.cpp Languages.cpp Metadata.cpp PluginInfo.cpp QtText.cpp Setting.cpp
  PUBLIC tafla::board Qt6::Core)

# A plug-in in another folder cannot find Tafla's libraries, so this one loads all that the interfaces use.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(tafla_device PRIVATE LINKER:--no-as-needed)
endif()
