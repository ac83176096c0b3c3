// The side of the Play page: whose turn it is, the seats, the tray, what the table sees, and the moves so far.
#pragma once

#include "board/Seat.h"

#include <QIcon>
#include <QWidget>

class QCheckBox;
class QHBoxLayout;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace tafla::table {
class Session;
}

namespace tafla::gui {

class BoardInput;
class ChoiceBar;
class Host;
class IconView;
class MatchLog;
class Notice;
class PictureView;
class QuestionBar;
class SeatList;
class Tray;

class MatchPanel final : public QWidget {
    Q_OBJECT

public:
    /// It gives the choices and the tray their places, and owns them.
    MatchPanel(Host& host, BoardInput& input, ChoiceBar* choices, Tray* tray);

signals:
    void adoptionWanted();

private:
    void adoptMatch();
    void showState();
    void showSimulators();
    void showDevices();
    bool isBeingPlaced() const;
    board::Seat seatInFocus() const;
    QString headline() const;
    QString prompt() const;
    QString entryPrompt() const;

    Host& m_host;
    table::Session& m_session;
    BoardInput& m_input;
    std::vector<QIcon> m_seatIcons;
    IconView* m_turnIcon;
    QLabel* m_turn;
    QLabel* m_prompt;
    SeatList* m_seats;
    Tray* m_tray;
    Notice* m_complaint;
    QuestionBar* m_question;
    QCheckBox* m_confirming;
    QCheckBox* m_realDice;
    QPushButton* m_putRight;
    QPushButton* m_adopt;
    PictureView* m_picture;
    QLabel* m_devicesCaption;
    QHBoxLayout* m_simulators;
    QVBoxLayout* m_devices;
    QWidget* m_devicesCard = nullptr;
    QWidget* m_stateCard = nullptr;
    MatchLog* m_log;
};

} // namespace tafla::gui
