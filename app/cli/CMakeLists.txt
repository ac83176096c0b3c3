# All but main(), so that tests can call the parts.
tafla_library(cli STATIC PCH core
  SOURCES BoardText.cpp Command.cpp Console.cpp GameOptions.cpp Help.cpp Interrupt.cpp Keyboard.cpp Narrator.cpp
          Parser.cpp PictureOptions.cpp Report.cpp Sitting.cpp TextGrid.cpp
          commands/Bench.cpp commands/Best.cpp commands/Calibrate.cpp commands/Check.cpp commands/Demo.cpp
          commands/Devices.cpp commands/Games.cpp commands/Perft.cpp commands/Play.cpp commands/Read.cpp
          commands/Replay.cpp commands/Show.cpp
  PUBLIC tafla::ai tafla::table tafla::vision
  PRIVATE CLI11::CLI11)

tafla_program(tafla-cli SOURCES Main.cpp PRIVATE tafla::cli Qt6::Gui)
