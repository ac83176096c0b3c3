// An event's controls, behind a keypad.
#pragma once

#include "table/event/Event.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QPushButton;

namespace tafla::gui {

class Notice;
class PictureView;

class OperatorPanel final : public QFrame {
    Q_OBJECT

public:
    OperatorPanel(table::Event& event, table::Session& session, const base::Clock& clock);

    /// Shows the keypad, unless the controls are showing already.
    void askForPin();
    /// Hides the panel, so that the PIN is needed again.
    void lock();
    bool isUnlocked() const;

signals:
    void leaveWanted();
    void shownChanged();

private:
    QWidget* makeKeypad();
    QWidget* makeControls();
    void tryPin();
    void enterMove();
    void resetTally();
    void refresh();
    void noteUse();

    table::Event& m_event;
    table::Session& m_session;
    const base::Clock& m_clock;
    table::PinGuard m_guard;
    base::Instant m_lastUsed;
    QLineEdit* m_pin;
    QLineEdit* m_move;
    PictureView* m_picture;
    QPushButton* m_takeBack;
    QPushButton* m_reset;
    Notice* m_refusal;
    Notice* m_fault;
    QWidget* m_keypad;
    QWidget* m_controls;
};

} // namespace tafla::gui
