# All but main(), so that tests can call the parts.
tafla_library(cli STATIC PCH core
  SOURCES BoardText.cpp Briefing.cpp Command.cpp Console.cpp GameOptions.cpp Help.cpp Interrupt.cpp Keyboard.cpp
          Narrator.cpp Parser.cpp PictureOptions.cpp PlaytestOutput.cpp Records.cpp Report.cpp Screens.cpp Serving.cpp
          Sharing.cpp Sitting.cpp SittingScripted.cpp Studying.cpp TableOptions.cpp TextGrid.cpp Visiting.cpp
          commands/Annotate.cpp commands/Appliance.cpp commands/Bench.cpp commands/BenchCamera.cpp
          commands/BenchLatency.cpp commands/BenchServer.cpp commands/Best.cpp commands/Calibrate.cpp commands/Check.cpp
          commands/Clips.cpp commands/Convert.cpp commands/Demo.cpp commands/Devices.cpp commands/Engine.cpp
          commands/Export.cpp commands/Games.cpp commands/Host.cpp commands/JoinSheet.cpp commands/Perft.cpp
          commands/Play.cpp commands/Playtest.cpp commands/Read.cpp commands/Replay.cpp commands/Rig.cpp
          commands/Serve.cpp commands/Show.cpp commands/Solve.cpp commands/Tournament.cpp commands/Tune.cpp
  PUBLIC tafla::ai tafla::study tafla::table tafla::vision
  PRIVATE tafla::film tafla::net tafla::platform tafla::publish tafla::remote tafla::trial CLI11::CLI11 Qt6::Gui)
set_source_files_properties(commands/Engine.cpp PROPERTIES COMPILE_DEFINITIONS TAFLA_VERSION="${PROJECT_VERSION}")

tafla_program(tafla-cli SOURCES Main.cpp PRIVATE tafla::cli tafla::platform Qt6::Gui)
