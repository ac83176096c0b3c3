// A game's Lua script, with its chapters and a reminder of what a script can use.
#pragma once

#include "editor/Document.h"

#include <QWidget>

class QStackedLayout;

namespace tafla::gui::design {

class BlockForm;
class TextTab;

class ScriptTab final : public QWidget {
    Q_OBJECT

public:
    explicit ScriptTab(editor::Document& document);

    /// False if this tab has no such field.
    bool reveal(const editor::Path& path);
    /// A line of the game file.
    void goTo(int line);

private:
    QWidget* makeOffer();
    QWidget* makeEditor();
    void refresh();

    editor::Document& m_document;
    QStackedLayout* m_pages;
    TextTab* m_text;
    BlockForm* m_settings;
};

} // namespace tafla::gui::design
