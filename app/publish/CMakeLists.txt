tafla_library(publish STATIC PCH core
  SOURCES BoardSheets.cpp BookPages.cpp Booklet.cpp CutOutChance.cpp CutOutPieces.cpp CutOutSheets.cpp Equipment.cpp
          Figures.cpp Illustrator.cpp Kit.cpp Output.cpp Places.cpp RuleBook.cpp Sheet.cpp Stage.cpp Survey.cpp Type.cpp
          Worksheet.cpp
  PUBLIC tafla::rules tafla::render
  PRIVATE tafla::record tafla::vision Qt6::Svg)
