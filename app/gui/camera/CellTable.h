// Lists each cell with its colour and what was read there.
#pragma once

#include "board/Site.h"

#include <QTreeWidget>

namespace tafla::gui {

class TableDraft;
struct Findings;

class CellTable final : public QTreeWidget {
    Q_OBJECT

public:
    enum Column : int { Name, Rgb, ReadAs, Sureness };

    explicit CellTable(TableDraft& draft);

    void select(board::Site site);

signals:
    void selected(tafla::board::Site site);
    /// By a double click or Enter. `at` is on the screen.
    void chosen(tafla::board::Site site, QPoint at);

private:
    void startOver();
    void showFindings(const Findings& findings);

    TableDraft& m_draft;
    std::map<board::Site, QTreeWidgetItem*> m_rows;
    std::vector<QIcon> m_icons; // By look.
};

} // namespace tafla::gui
