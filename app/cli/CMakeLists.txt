# All but main(), so that tests can call the parts.
tafla_library(cli STATIC PCH core
  SOURCES BoardText.cpp Command.cpp Console.cpp GameOptions.cpp Help.cpp Interrupt.cpp Keyboard.cpp Narrator.cpp
          Parser.cpp PictureOptions.cpp Report.cpp Sitting.cpp TextGrid.cpp
          commands/Bench.cpp commands/BenchCamera.cpp commands/Best.cpp commands/Calibrate.cpp commands/Check.cpp
          commands/BenchLatency.cpp commands/Convert.cpp commands/Demo.cpp Records.cpp
          commands/Devices.cpp commands/Games.cpp commands/Perft.cpp commands/Play.cpp commands/Read.cpp
          commands/Replay.cpp commands/Show.cpp commands/Solve.cpp commands/Export.cpp
          PlaytestOutput.cpp Studying.cpp commands/Engine.cpp commands/Playtest.cpp commands/Tournament.cpp
          commands/Tune.cpp
          Screens.cpp commands/BenchServer.cpp commands/Rig.cpp commands/Serve.cpp
          commands/Annotate.cpp
          Sharing.cpp Visiting.cpp commands/Clips.cpp
  PUBLIC tafla::ai tafla::study tafla::table tafla::vision
  PRIVATE tafla::film tafla::net tafla::publish tafla::remote tafla::trial CLI11::CLI11 Qt6::Gui)
set_source_files_properties(commands/Engine.cpp PROPERTIES COMPILE_DEFINITIONS TAFLA_VERSION="${PROJECT_VERSION}")

tafla_program(tafla-cli SOURCES Main.cpp PRIVATE tafla::cli Qt6::Gui)
