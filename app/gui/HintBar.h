// The row under the board that gives a hint to the person who is to move.
#pragma once

#include "ai/Player.h"
#include "device/Scene.h"
#include "gui/Errand.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace tafla::table {
class Session;
}

namespace tafla::gui {

class SeatInput;

/// A hint lasts until the position changes.
class HintBar final : public QWidget {
    Q_OBJECT

public:
    HintBar(table::Session& session, const SeatInput& input);

    /// Highlights the sites of the hinted move.
    device::Scene marked(device::Scene scene) const;
    /// The label of a script's action that is hinted at. Usually empty.
    Message action() const;

signals:
    void marksChanged();
    void treeWanted();

private:
    bool canAsk() const;
    void ask();
    void clear();
    void showHint(const ai::Answer& answer);
    QString wordsForSteps() const;
    static QString outlook(const ai::Answer& answer);

    table::Session& m_session;
    const SeatInput& m_input;
    board::Seat m_seat; // Who asked, in a scripted game.
    QPushButton* m_ask;
    QLabel* m_sentence;
    board::Steps m_steps;
    Errand m_errand;
};

} // namespace tafla::gui
