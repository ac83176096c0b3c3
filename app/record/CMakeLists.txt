tafla_library(record STATIC PCH core
  SOURCES AtomicFile.cpp Builder.cpp Collection.cpp Encoding.cpp Format.cpp Games.cpp Json.cpp Line.cpp
          MatchReader.cpp MatchWriter.cpp MoveTree.cpp Notes.cpp NotesJson.cpp Pasted.cpp PositionJson.cpp Record.cpp
          Reshape.cpp Tags.cpp Transcript.cpp Walker.cpp pgn/Comments.cpp pgn/Lexer.cpp pgn/MoveText.cpp pgn/Moves.cpp
          pgn/Reader.cpp pgn/Split.cpp pgn/Writer.cpp sgf/Annotations.cpp sgf/Dialect.cpp sgf/Reader.cpp sgf/Root.cpp
          sgf/Syntax.cpp sgf/Writer.cpp
  PUBLIC tafla::rules Qt6::Core
  PRIVATE tafla::platform fmt::fmt PkgConfig::Uchardet)
