// Where moves, endings and the other rules are added, and each is edited in its form.
#pragma once

#include "gui/design/Starters.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QMenu;
class QToolButton;

namespace tafla::editor {
class Document;
}

namespace tafla::gui {
class Notice;
}

namespace tafla::gui::design {

class Editor;
class RuleList;

class RulesTab final : public QWidget {
    Q_OBJECT

public:
    explicit RulesTab(editor::Document& document);

    /// Shows the field at a path. False if it is not one of this tab's.
    bool reveal(const editor::Path& path);

private:
    QLayout* makeAddButtons();
    QLayout* makeHeading();
    void offerStarters(QMenu& menu, const rules::Field& field);
    void offerOthers(QMenu& menu);

    void refresh();
    void showRule();
    void makeForm(const editor::Path& rule);

    /// `work` gives the rule to show afterwards.
    void change(const QString& title, const std::function<editor::Path(editor::Patch&)>& work);
    void duplicate();
    void shift(int places);

    editor::Document& m_document;
    RuleList* m_list;
    QLabel* m_title;
    QLabel* m_sentence;
    Notice* m_refusal;
    QToolButton* m_up;
    QToolButton* m_down;
    QToolButton* m_duplicate;
    QToolButton* m_remove;
    QBoxLayout* m_sheet = nullptr;
    QWidget* m_form = nullptr;
    Editor* m_editor = nullptr;
};

} // namespace tafla::gui::design
