// The cards of a scripted game, as a hand and a form show them.
#pragma once

#include "rules/Game.h"

#include <QAbstractButton>

#include <map>

namespace tafla::gui {

/// A game's pieces as pictures and words, each drawn once.
class CardArt {
public:
    void setGame(rules::GamePtr game);
    const rules::Game& game() const { return *m_game; }

    QIcon icon(board::Piece piece);
    QString name(board::Piece piece) const;

private:
    rules::GamePtr m_game;
    std::map<board::Piece, QIcon> m_icons;
};

/// So many cards of one kind. It is a button only in a form.
class CardView final : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr QSize usualSize{56, 76};

    CardView(CardArt& art, board::Piece piece);

    /// `change` is how many have just come or gone.
    void setCount(int count, int change = 0);
    QSize sizeHint() const override { return usualSize; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor m_colour;
    bool m_faceDown;
    int m_count = 0;
    int m_change = 0;
};

} // namespace tafla::gui
