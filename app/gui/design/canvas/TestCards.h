// The panels beside the test board. Each follows the position when it is refreshed.
#pragma once

#include "gui/design/canvas/TestInput.h"
#include "gui/design/canvas/Workspace.h"

#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace tafla::gui::design {

/// Whose turn it is, the parts of a move that have no place on the board, and the computer.
class PlayCard final : public QWidget {
    Q_OBJECT

public:
    explicit PlayCard(TestInput& input);
    void refresh();

private:
    struct Offer {
        QString text;
        board::Piece piece;
        std::function<void()> take;
    };

    QString status() const;
    std::vector<Offer> offers() const;

    TestInput& m_input;
    QLabel* m_status;
    QGridLayout* m_choices;
    std::vector<Offer> m_offers;
    rules::GamePtr m_offeredGame;
    QComboBox* m_computer;
};

/// The tools that ignore the rules.
class SetUpCard final : public QWidget {
    Q_OBJECT

public:
    explicit SetUpCard(TestInput& input);
    void refresh();
    TestInput::Tool tool() const;

private:
    TestInput& m_input;
    QGridLayout* m_grid;
    QButtonGroup* m_buttons;
    std::vector<TestInput::Tool> m_tools; // By the id of their buttons.
    rules::GamePtr m_game;
};

/// The side to move, the dice, the counters and the supplies.
class NumbersCard final : public QWidget {
    Q_OBJECT

public:
    explicit NumbersCard(TestInput& input);
    void refresh();

private:
    void layOutNumbers();
    void addNumbers(const QString& name, const QString& title, int slot, bool shared, int least);

    TestInput& m_input;
    QComboBox* m_turn;
    QComboBox* m_dice;
    QSpinBox* m_played;
    QGridLayout* m_grid;
    std::map<int, QSpinBox*> m_stored; // By slot.
    rules::GamePtr m_game;
};

/// Saves the position into the game, and opens those that it has.
class PositionsCard final : public QWidget {
    Q_OBJECT

public:
    PositionsCard(Workspace& workspace, TestInput& input);
    void refresh();

private:
    void saveAsStart();
    void saveNamed();

    Workspace& m_workspace;
    TestInput& m_input;
    QLineEdit* m_name;
    QComboBox* m_saved;
    QLabel* m_done;
    std::string m_doneFor; // The position that `m_done` speaks of.
};

} // namespace tafla::gui::design
