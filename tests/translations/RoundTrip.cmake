# Extracts the sentences, translates one of the code's, one of a game's and one of a plug-in's, and runs the program.

file(REMOVE_RECURSE "${OUTPUT}")
file(MAKE_DIRECTORY "${OUTPUT}/share/tafla/translations")
include("${CMAKE_CURRENT_LIST_DIR}/../../translations/Extract.cmake")

file(READ "${OUTPUT}/tafla.ts" catalogue)
function(translate english german)
  string(REGEX REPLACE "(<source>${english}</source>[ \n]*)<translation type=\"unfinished\">"
         "\\1<translation>${german}" catalogue "${catalogue}")
  set(catalogue "${catalogue}" PARENT_SCOPE)
endfunction()
translate("Move %1: %2" "Zug %1: %2")
translate("That square is already marked." "Das Feld ist schon besetzt.")
translate("Lights the board[^<]*" "Beleuchtet die Felder.")
file(WRITE "${OUTPUT}/tafla_de.ts" "${catalogue}")
execute_process(COMMAND_ERROR_IS_FATAL ANY
  COMMAND "${LRELEASE}" -silent "${OUTPUT}/tafla_de.ts" -qm "${OUTPUT}/share/tafla/translations/tafla_de.qm")

# Catalogues are looked for beside the program, so a copy runs from a prefix of its own.
cmake_path(GET PROGRAM PARENT_PATH programs)
file(COPY "${PROGRAM}" DESTINATION "${OUTPUT}/bin")
file(CREATE_LINK "${programs}/../lib" "${OUTPUT}/lib" SYMBOLIC)

function(expect_output wanted)
  execute_process(OUTPUT_VARIABLE said ERROR_VARIABLE said
    COMMAND "${CMAKE_COMMAND}" -E env LANGUAGE=de LC_ALL=de_DE.UTF-8 "${OUTPUT}/bin/tafla-cli" ${ARGN})
  if(NOT said MATCHES "${wanted}")
    message(FATAL_ERROR "Expected \"${wanted}\" in: ${said}")
  endif()
endfunction()
expect_output("Zug 2: .*Das Feld ist schon besetzt" show tic-tac-toe --moves "a1 a1")
expect_output("Beleuchtet die Felder" devices)
