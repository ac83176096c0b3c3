// The Design page of a whole window, worked with mouse and keyboard as a person would.
#pragma once

#include "editor/Document.h"
#include "gui/WindowTest.h"

namespace tafla::gui::design {

/// A control is named by the text of its path, such as `moves.0.go`. A part of an expression adds its place in the
/// tree: `endings.0.when@0.1` is the second argument of the first.
class DesignTest : public WindowTest {
protected:
    DesignTest();

    /// Launches a window and shows the start screen.
    void openPage();
    /// From the start screen's tile with exactly this title: "Blank board", "Race", "Checkers".
    void startFrom(const QString& title);
    /// Writes a file and opens it.
    void openText(const std::string& text, const QString& name = "game.tafla");
    /// "Game", "Board", "Pieces", "Rules", "Test" or "Text".
    void showTab(const QString& title);

    /// Replaces what a line edit, editable combo box or spin box holds, key by key, and presses Return.
    void type(const QString& name, const QString& text);
    /// Opens a button's menu and chooses the entry, at any depth, whose object name or text this is. The entries of an
    /// expression's menu are named by their words, and those of a form's `PATH:more` button by their fields.
    void choose(const QString& button, const QString& entry);
    /// Switches an expression to typing, and types it.
    void typeExpression(const QString& name, const QString& text);
    /// Through the Save as dialog, into the test's folder. Gives the file's bytes.
    std::string saveAs(const QString& name);

    static std::string bytesOf(const QString& file);
    /// Without a window manager, nothing else gives the keyboard back after a dialog or a menu.
    void comeBack();

    editor::Document& document() const;
    /// The first error as a failure, if there is one.
    rules::GamePtr game() const;
};

} // namespace tafla::gui::design
