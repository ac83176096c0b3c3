# The Design page: forms for the rules here, and what is drawn on the board in canvas/.
tafla_library(design STATIC PCH widgets MOC
  SOURCES BlockEditor.cpp BlockForm.cpp Controls.cpp DesignPage.cpp Desk.cpp Editor.cpp ExpressionEditor.cpp
          ExpressionTree.cpp FieldRow.cpp FieldWords.cpp FindBar.cpp Folds.cpp GameTab.cpp Highlighter.cpp
          ListEditors.cpp Phrasebook.cpp PlainEditors.cpp ProblemList.cpp ProblemWords.cpp RuleList.cpp RulesTab.cpp
          ScriptTab.cpp Seating.cpp StartScreen.cpp Starters.cpp Templates.cpp TextTab.cpp Watch.cpp WordCompleter.cpp Workbench.cpp
          "${PROJECT_SOURCE_DIR}/resources/templates/templates.qrc"
  PUBLIC tafla::gui tafla::editor)
add_subdirectory(canvas)
