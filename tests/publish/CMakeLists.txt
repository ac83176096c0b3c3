tafla_test(publish
  SOURCES ../render/Main.cpp KitTest.cpp RuleBookTest.cpp
  PRIVATE tafla::publish tafla::vision Qt6::Svg)
