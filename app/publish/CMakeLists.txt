tafla_library(publish STATIC PCH core
  SOURCES BoardSheets.cpp BookPages.cpp Booklet.cpp CutOutChance.cpp CutOutPieces.cpp CutOutSheets.cpp Equipment.cpp
          Figures.cpp Illustrator.cpp Kit.cpp Output.cpp Places.cpp RuleBook.cpp Sheet.cpp Stage.cpp Survey.cpp Type.cpp
          Worksheet.cpp
          Animation.cpp ChanceChart.cpp Columns.cpp Galley.cpp GamePages.cpp Palette.cpp Story.cpp
  PUBLIC tafla::record tafla::render
  PRIVATE tafla::markup tafla::study tafla::vision Qt6::Svg GIF::GIF)
