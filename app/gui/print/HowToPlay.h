// The rule book beside the board.
#pragma once

#include "rules/Game.h"

#include <QFrame>

#include <stop_token>

class QVBoxLayout;

namespace tafla::gui {

class HowToPlay final : public QFrame {
    Q_OBJECT

public:
    HowToPlay();
    ~HowToPlay() override;

    /// The book is written in the background, once it is in view.
    void setGame(rules::GamePtr game);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void write();

    rules::GamePtr m_game;
    rules::GamePtr m_written;
    std::stop_source m_stop;
    QVBoxLayout* m_column = nullptr;
};

} // namespace tafla::gui
