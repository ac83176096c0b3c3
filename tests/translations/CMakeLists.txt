tafla_test(translations SOURCES InflectionTest.cpp LanguagesTest.cpp PRIVATE tafla::device tafla::rules)
add_dependencies(test-translations tafla_catalogues tafla-cli tafla_plugins)

add_test(NAME translations.theToolFindsSentencesAndFaults
         COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/tool_test.py")
