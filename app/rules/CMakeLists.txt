include(Embed)
tafla_embed(bundled_games bundledGameFiles "${PROJECT_SOURCE_DIR}/resources/games/*.tafla")
tafla_embed(bundled_pictures bundledPictures "${PROJECT_SOURCE_DIR}/resources/pictures/*.svg")

tafla_library(rules STATIC PCH std
  SOURCES Advice.cpp BlockGame.cpp BlockRunner.cpp Cursor.cpp Load.cpp Perft.cpp
          file/Blocks.cpp file/BlockTable.cpp file/Spec.cpp file/Syntax.cpp
          program/Binder.cpp program/Expr.cpp program/ExprMaker.cpp program/Geography.cpp program/Layout.cpp
          program/ReadAppearance.cpp program/ReadBoard.cpp program/ReadConsequences.cpp program/ReadEffects.cpp
          program/ReadEquipment.cpp program/ReadMoves.cpp program/ReadOptions.cpp program/Vocabulary.cpp
          plain/Evaluator.cpp plain/Interpreter.cpp plain/MoveFinder.cpp plain/PlainRunner.cpp plain/Refusals.cpp
          plain/Routes.cpp plain/Workpiece.cpp
          text/Fen.cpp text/MoveNotation.cpp text/MoveReading.cpp text/PositionText.cpp text/San.cpp text/Steps.cpp
          ${bundled_games} ${bundled_pictures}
  PUBLIC tafla::board
  PRIVATE tomlplusplus::tomlplusplus)
