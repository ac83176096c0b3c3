tafla_library(publish STATIC PCH core
  SOURCES Animation.cpp BoardSheets.cpp BookPages.cpp Booklet.cpp ChanceChart.cpp Columns.cpp CutOutChance.cpp
          CutOutPieces.cpp CutOutSheets.cpp Equipment.cpp Figures.cpp Galley.cpp GamePages.cpp Illustrator.cpp Kit.cpp
          Output.cpp Palette.cpp Places.cpp RuleBook.cpp ScriptBook.cpp Sheet.cpp Stage.cpp Story.cpp Survey.cpp
          Type.cpp Wording.cpp Worksheet.cpp
  PUBLIC tafla::record tafla::render
  PRIVATE tafla::markup tafla::platform tafla::study tafla::vision Qt6::Svg GIF::GIF)
