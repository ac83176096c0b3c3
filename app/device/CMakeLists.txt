tafla_library(device SHARED PCH core
  SOURCES Catalogue.cpp Metadata.cpp PluginInfo.cpp QtText.cpp Setting.cpp
  PUBLIC tafla::board Qt6::Core)
