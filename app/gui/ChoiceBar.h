// Buttons for the parts of a move that have no place on the board: a promotion, a count, a route or a pass.
#pragma once

#include "board/Steps.h"
#include "rules/Game.h"
#include "rules/Move.h"

#include <QFrame>

class QGridLayout;
class QLabel;
class QPushButton;

namespace tafla::gui {

class MoveInput;

class ChoiceBar final : public QFrame {
    Q_OBJECT

public:
    /// A floating bar lies over the board, and has the choices that a begun move cannot go on without.
    /// The other has all the rest.
    enum class Kind : std::uint8_t { Floating, Docked };

    ChoiceBar(MoveInput& input, Kind kind);

    /// It hides while it has nothing to offer.
    void refresh();
    /// Presses a button by its number, from 1. False if there is none.
    bool press(int number);
    /// For a page whose number keys do something else: the tool tips name none.
    void hideKeys() { m_namesKeys = false; }

private:
    struct Offer {
        rules::GamePtr game;
        std::vector<board::Click> choices;
        std::vector<std::pair<rules::Move, std::string>> routes;
        bool stop = false;

        bool operator==(const Offer&) const = default;
    };

    void addButton(QPushButton* button, int columns);
    void addChoice(const board::Click& choice);
    QString question() const;

    MoveInput& m_input;
    Kind m_kind;
    Offer m_offer;
    QLabel* m_question;
    QGridLayout* m_grid;
    std::vector<QPushButton*> m_buttons;
    bool m_namesKeys = true;
};

} // namespace tafla::gui
