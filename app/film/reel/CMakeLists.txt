# What the recorder's plug-in shares with the programs, so it knows no rules.
tafla_library(reel STATIC PCH core
  SOURCES Ffmpeg.cpp Folder.cpp Index.cpp RawVideo.cpp
  PUBLIC tafla::base tafla::platform Qt6::Core)
