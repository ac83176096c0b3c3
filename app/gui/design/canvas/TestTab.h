// Where any position is set up and played on from.
#pragma once

#include "editor/Document.h"
#include "rules/Cursor.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QPushButton;

namespace tafla::gui {
class BoardView;
class Notice;
} // namespace tafla::gui

namespace tafla::gui::design {

class NumbersCard;
class PlayCard;
class PositionsCard;
class SetUpCard;
class TestInput;
class Workspace;

class TestTab final : public QWidget {
    Q_OBJECT

public:
    explicit TestTab(editor::Document& document);
    ~TestTab() override;

    /// None while there is no game to test.
    std::optional<rules::Cursor> position() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void connectBoard();
    void adoptRules();
    QString howItMoves() const;
    QString reasonText() const;
    void refresh();

    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<TestInput> m_input;
    BoardView* m_board;
    QLabel* m_reason;
    Notice* m_caveat;
    QWidget* m_side;
    QButtonGroup* m_mode = nullptr;
    QPushButton* m_takeBack;
    PlayCard* m_play;
    SetUpCard* m_setUp;
    NumbersCard* m_numbers;
    PositionsCard* m_positions;
};

} // namespace tafla::gui::design
