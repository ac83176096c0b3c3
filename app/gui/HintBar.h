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

/// A hint lasts until the position changes.
class HintBar final : public QWidget {
    Q_OBJECT

public:
    explicit HintBar(table::Session& session);

    /// Highlights the sites of the hinted move.
    device::Scene marked(device::Scene scene) const;

signals:
    void marksChanged();
    void treeWanted();

private:
    bool canAsk() const;
    void ask();
    void clear();
    void showHint(const ai::Answer& answer);
    static QString outlook(const ai::Answer& answer);

    table::Session& m_session;
    QPushButton* m_ask;
    QLabel* m_sentence;
    board::Steps m_steps;
    Errand m_errand;
};

} // namespace tafla::gui
