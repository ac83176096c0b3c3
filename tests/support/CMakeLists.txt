# A test program with a main() of its own, as for a QApplication, leaves this one out of the link.
add_library(tafla_test_support STATIC)
target_include_directories(tafla_test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests" "${PROJECT_SOURCE_DIR}/plugins")
tafla_configure_target(tafla_test_support PCH test
  SOURCES Main.cpp SquareBoard.cpp
  PUBLIC tafla::board Qt6::Core GTest::gmock)
set_source_files_properties(Main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
