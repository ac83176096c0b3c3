// The button of a script's action, with the cards that it costs.
#pragma once

#include "rules/Scripted.h"

#include <QPushButton>

namespace tafla::gui {

class CardArt;

/// One that a rule forbids is faint but can be pressed, to be told that rule.
class ActionButton final : public QPushButton {
    Q_OBJECT

public:
    ActionButton();

    /// The cards of the cost that `hand` lacks are faint.
    void present(const rules::SeatAction& action, CardArt& art, board::Seat seat, const board::Pile& hand);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Price {
        QIcon icon;
        int count = 1;
        bool held = false;
    };

    std::vector<Price> m_cost;
};

} // namespace tafla::gui
