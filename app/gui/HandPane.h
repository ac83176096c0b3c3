// The cards of the seat that the screen serves, and where people share it, the buttons that show and cover them.
#pragma once

#include "board/Position.h"

#include <QWidget>

class QBoxLayout;
class QGridLayout;
class QLabel;
class QToolButton;

namespace tafla::gui {

class CardArt;
class SeatInput;

class HandPane final : public QWidget {
    Q_OBJECT

public:
    /// Borrows both.
    HandPane(SeatInput& input, CardArt& art);

    void adoptMatch();
    void refresh();

private:
    void showCards(const board::Pile& before);

    SeatInput& m_input;
    CardArt& m_art;
    QLabel* m_caption;
    QBoxLayout* m_people;
    std::vector<std::pair<board::Seat, QToolButton*>> m_buttons;
    QGridLayout* m_cards;
    std::optional<board::Pile> m_hand;
    std::pair<board::Seat, bool> m_whose; // And whether it is covered.
};

} // namespace tafla::gui
