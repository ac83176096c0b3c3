tafla_test(render
  SOURCES Main.cpp RendererTest.cpp
  PRIVATE tafla::render)
