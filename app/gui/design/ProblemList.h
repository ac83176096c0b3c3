// The strip that lists a game's errors and warnings as it is edited.
#pragma once

#include "editor/Document.h"

#include <QFrame>

class QLabel;
class QListWidget;
class QToolButton;

namespace tafla::gui {
class IconView;
}

namespace tafla::gui::design {

/// Its height changes only when the user asks, so that a board never moves under the mouse.
class ProblemList final : public QFrame {
    Q_OBJECT

public:
    explicit ProblemList(editor::Document& document);

signals:
    void chosen(const tafla::editor::Finding& finding);

private:
    void refresh();
    void setRowCount(int rows);

    const editor::Document& m_document;
    IconView* m_icon;
    QLabel* m_summary;
    QListWidget* m_list;
    QToolButton* m_taller;
    std::vector<editor::Finding> m_findings; // By row.
};

} // namespace tafla::gui::design
