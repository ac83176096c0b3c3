tafla_test(catan
  SOURCES Audit.cpp BuildingTest.cpp CardsTest.cpp Island.cpp OpponentTest.cpp RandomGamesTest.cpp TradeTest.cpp
          TurnTest.cpp
  PRIVATE tafla::ai)
