# Collects every sentence that a user can see into OUTPUT/tafla.ts, and into the CATALOGUES if there are any.

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

# lupdate reads only C++, so the sentences of data files are written out as if they were calls.
function(append_sentences context pattern keys)
  file(GLOB_RECURSE paths "${root}/${pattern}")
  foreach(path IN LISTS paths)
    file(READ "${path}" content)
    string(REPLACE ";" "<semicolon>" content "${content}")
    string(REGEX MATCHALL "(${keys})\"? *[=:] *\"([^\"\\\n]|\\\\.)+\"" entries "${content}")
    foreach(entry IN LISTS entries)
      string(REGEX MATCH "[=:] *(\".*\")$" _ "${entry}")
      string(REPLACE "<semicolon>" ";" sentence "${CMAKE_MATCH_1}")
      file(APPEND "${OUTPUT}/DataSentences.cpp" "Message(\"${context}\", ${sentence});\n")
    endforeach()
  endforeach()
endfunction()

file(WRITE "${OUTPUT}/DataSentences.cpp" "")
append_sentences(games "resources/games/*.tafla" "name|summary|help|why|must|label|text")
append_sentences(games "resources/templates/*.tafla" "summary|help|why|must")
append_sentences(plugins "plugins/*.json" "title|summary|label|help")

execute_process(COMMAND_ERROR_IS_FATAL ANY
  COMMAND "${LUPDATE}" -silent -no-obsolete -locations none -tr-function-alias translate+=Message -I "${root}/app"
          "${root}/app" "${root}/plugins" "${OUTPUT}/DataSentences.cpp" -ts "${OUTPUT}/tafla.ts" ${CATALOGUES})
