// The column beside a scripted game's board: the hand, what is going on, and what can be done now.
#pragma once

#include "base/Message.h"
#include "gui/CardView.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace tafla::table {
class Session;
}

namespace tafla::gui {

class ActionButton;
class DiceView;
class HandPane;
class IconView;
class Notice;
class SeatInput;
class StepPane;

class SeatPanel final : public QWidget {
    Q_OBJECT

public:
    SeatPanel(table::Session& session, SeatInput& input);

    /// It hides in a game of blocks.
    void adoptMatch();
    /// Presses an action or a choice by its number, from 1. False if there is none.
    bool press(int number);
    /// Marks the button of the action with this label.
    void setHinted(const Message& label);

private:
    void refresh();
    void showPrompt();
    void showActions();

    table::Session& m_session;
    SeatInput& m_input;
    CardArt m_art;
    std::vector<QIcon> m_seatIcons;
    HandPane* m_hand;
    IconView* m_turnIcon;
    QLabel* m_turn;
    DiceView* m_dice;
    QLabel* m_prompt;
    QLabel* m_notes;
    Notice* m_refusal;
    QPushButton* m_reveal;
    StepPane* m_step;
    QVBoxLayout* m_list;
    std::vector<ActionButton*> m_actions; // Those that are left over are hidden.
    Message m_hinted;
};

} // namespace tafla::gui
