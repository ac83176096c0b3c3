include(Embed)
tafla_embed(bundled_games bundledGameFiles "${PROJECT_SOURCE_DIR}/resources/games/*.tafla")
tafla_embed(bundled_pictures bundledPictures "${PROJECT_SOURCE_DIR}/resources/pictures/*.svg")

tafla_library(rules STATIC PCH std
  SOURCES Advice.cpp BlockGame.cpp BlockRunner.cpp Cursor.cpp Game.cpp Load.cpp Perft.cpp Regions.cpp Runner.cpp
          Usage.cpp fast/Analysis.cpp fast/Assembler.cpp fast/Code.cpp fast/Kernels.cpp fast/Patterns.cpp
          fast/PlanFilling.cpp fast/PlanOpenings.cpp fast/PlanThreats.cpp file/BlockTable.cpp file/Blocks.cpp
          file/Spec.cpp file/Syntax.cpp plain/Evaluator.cpp plain/Interpreter.cpp plain/MoveFinder.cpp
          plain/Refusals.cpp plain/Routes.cpp plain/Workpiece.cpp program/Binder.cpp program/Expr.cpp
          program/ExprMaker.cpp program/Geography.cpp program/Layout.cpp program/Program.cpp program/Queries.cpp
          program/ReadAppearance.cpp program/ReadBoard.cpp program/ReadConsequences.cpp program/ReadEffects.cpp
          program/ReadEquipment.cpp program/ReadMoves.cpp program/ReadOptions.cpp program/ReadPositions.cpp
          program/Vocabulary.cpp text/Fen.cpp text/MoveNotation.cpp text/MoveReading.cpp text/PositionText.cpp
          text/San.cpp text/Scribe.cpp text/Steps.cpp words/English.cpp words/Glossary.cpp words/MoveSentences.cpp
          words/Phraser.cpp words/Sentences.cpp words/SitePhrases.cpp words/Terms.cpp words/TestPhrases.cpp
          ${bundled_games} ${bundled_pictures}
  PUBLIC tafla::board
  PRIVATE tafla::platform tomlplusplus::tomlplusplus)

# The loader makes scripted games, which use its blocks, so both are one library. Only these sources see Lua.
add_library(tafla_script OBJECT)
tafla_configure_target(tafla_script PCH std
  SOURCES script/Action.cpp script/Correction.cpp
          script/Declarations.cpp script/Library.cpp script/Outlets.cpp script/Packing.cpp script/Sandbox.cpp
          script/Script.cpp script/ScriptGame.cpp script/ScriptPanel.cpp script/ScriptRunner.cpp script/ScriptText.cpp
          script/Setting.cpp script/Stack.cpp script/Trials.cpp script/Umpire.cpp
  PRIVATE tafla::board fmt::fmt PkgConfig::Lua)
target_sources(tafla_rules PRIVATE $<TARGET_OBJECTS:tafla_script>)
target_link_libraries(tafla_rules PRIVATE $<LINK_ONLY:fmt::fmt> $<LINK_ONLY:PkgConfig::Lua>)

# One source becomes a kernel for each width of plane and instruction set; fast/Kernels.cpp chooses at run time.
function(tafla_kernel instructions words)
  set(kernel tafla_kernel_${instructions}_${words})
  add_library(${kernel} OBJECT)
  tafla_configure_target(${kernel} PCH std SOURCES fast/kernel/Kernel.cpp PRIVATE tafla::board)
  target_compile_definitions(${kernel} PRIVATE TAFLA_KERNEL=${instructions}_${words} TAFLA_WORDS=${words}
                                               TAFLA_AVX2=$<STREQUAL:${instructions},avx2>)
  # Linting one of them covers the source.
  if(NOT kernel STREQUAL "tafla_kernel_portable_2")
    set_target_properties(${kernel} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  endif()
  target_sources(tafla_rules PRIVATE $<TARGET_OBJECTS:${kernel}>)
endfunction()

foreach(words IN ITEMS 1 2 4 8 16 32)
  tafla_kernel(portable ${words})
endforeach()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  foreach(words IN ITEMS 1 2 4 8)
    tafla_kernel(avx2 ${words})
  endforeach()
  set_source_files_properties(fast/Kernels.cpp PROPERTIES COMPILE_DEFINITIONS TAFLA_HAS_AVX2_KERNELS)
endif()
