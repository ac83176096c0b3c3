tafla_library(editor STATIC PCH core MOC
  SOURCES Document.cpp Drafts.cpp Patch.cpp Path.cpp Renaming.cpp Scripting.cpp Sketch.cpp Values.cpp
          toml/Outline.cpp toml/TomlText.cpp toml/Writing.cpp
  PUBLIC tafla::rules Qt6::Gui
  PRIVATE tafla::record)
