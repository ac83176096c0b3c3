// The tabs of one game that is being designed, above its problems.
#pragma once

#include "editor/Document.h"
#include "rules/Cursor.h"

#include <QWidget>

class QBoxLayout;
class QStackedWidget;
class QTabBar;

namespace tafla::gui {
class Notice;
}

namespace tafla::gui::design {

/// Each tab is made when it is first shown.
class Workbench final : public QWidget {
    Q_OBJECT

public:
    explicit Workbench(editor::Document& document);

    editor::Document& document() const { return m_document; }

    /// Shows the field at a path, on whichever tab it is. False if no form has it.
    bool reveal(const editor::Path& path);
    /// Its field, or else its line.
    void goTo(const editor::Finding& finding);
    /// At the far end of the row of tabs.
    void addBesideTabs(QWidget* widget);
    /// What the Test tab shows, while it is the open one.
    std::optional<rules::Cursor> testedPosition() const;

private:
    enum Tab : std::uint8_t { Game, Board, Pieces, Rules, Test, Text, Script, TabCount };

    QWidget* tab(Tab which);
    void showTab(Tab which);
    template <typename Page>
    bool revealIn(Tab which, const editor::Path& path);
    void followReadability();

    editor::Document& m_document;
    QTabBar* m_bar;
    QBoxLayout* m_barRow = nullptr;
    Notice* m_unreadable;
    Notice* m_scripted;
    QStackedWidget* m_pages;
    std::array<QWidget*, TabCount> m_tabs{};
};

} // namespace tafla::gui::design
