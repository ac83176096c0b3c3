// The game that the Test and Opponents pages are about.
#pragma once

#include "rules/Game.h"

#include <QObject>

namespace tafla::gui::lab {

class Subject final : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Null until one is chosen.
    const rules::GamePtr& game() const { return m_game; }

    void setGame(rules::GamePtr game)
    {
        m_game = std::move(game);
        emit changed();
    }

signals:
    void changed();

private:
    rules::GamePtr m_game;
};

} // namespace tafla::gui::lab
