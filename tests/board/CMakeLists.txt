tafla_test(board SOURCES PieceTest.cpp TerrainTest.cpp Terrains.h PRIVATE tafla::board)
