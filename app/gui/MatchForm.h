// The choices before a match: where to play, who sits in each seat, the clocks and the game's options.
#pragma once

#include "gui/Host.h"
#include "gui/Shelf.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace tafla::gui {

class OptionsForm;

class MatchForm final : public QWidget {
    Q_OBJECT

public:
    /// Of the tables, it offers those that are for this game.
    MatchForm(const ShelvedGame& game, const std::vector<ShelvedTable>& tables, bool hasVirtualTable);

    void chooseTable(const QString& file);

    /// With the game loaded under the chosen options, which its rules may refuse.
    Result<MatchChoice> choice() const;
    /// For a match from a position: the options are settled, and the person has the seat that is to move.
    void goOnWith(board::Seat toMove);
    /// For a match on a server: the place is chosen elsewhere, and `ownSeat` is the user's.
    void offerOnServer();
    /// Nobody, if it is left to the server.
    board::Seat ownSeat() const;

private:
    QWidget* makeClockFields();
    void showSeats(const rules::Game& game);
    void offerOwnSeat(QComboBox* box, board::Seat seat);
    void adaptToChoices();
    Result<rules::GamePtr> chosenGame() const;

    ShelvedGame m_game;
    std::vector<ShelvedTable> m_places; // By row of m_where; only real tables have a file.
    QComboBox* m_where;
    QFormLayout* m_seatRows;
    std::vector<QComboBox*> m_seats;
    QCheckBox* m_shown;
    QCheckBox* m_timed;
    QSpinBox* m_minutes;
    QSpinBox* m_increment;
    OptionsForm* m_options;
    QLabel* m_optionsCaption;
    QLabel* m_whereCaption;
    bool m_optionsAreSettled = false;
    bool m_isForServer = false;
};

} // namespace tafla::gui
