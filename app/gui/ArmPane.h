// Beside the board while a robot arm plays: stop it, let it go on, and watch a simulated one.
#pragma once

#include <QPointer>
#include <QWidget>

class QPushButton;
class QVBoxLayout;

namespace tafla::table {
class Session;
}

namespace tafla::gui {

/// Hidden on a table without an arm. While the arm is at work, Esc stops it from any page or window.
class ArmPane final : public QWidget {
    Q_OBJECT

public:
    explicit ArmPane(table::Session& session);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void watchSimulator();

    table::Session& m_session;
    QVBoxLayout* m_viewSlot;
    QPushButton* m_stop;
    QPushButton* m_goOn;
    QPushButton* m_tidy;
    QPointer<QObject> m_simulator;
};

} // namespace tafla::gui
