tafla_test(docs SOURCES ReferenceTest.cpp PRIVATE tafla::rules)
target_compile_definitions(test-docs PRIVATE TAFLA_DOCS="${PROJECT_SOURCE_DIR}/docs")
