// The choices for a new match on a server.
#pragma once

#include "gui/Shelf.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QVBoxLayout;

namespace tafla::net {
struct NewMatch;
}

namespace tafla::gui {

class MatchForm;

class NewMatchCard final : public QWidget {
    Q_OBJECT

public:
    NewMatchCard();

    /// Gives its row. A later state of the same file takes the place of the earlier.
    int addGame(const ShelvedGame& game);
    void chooseGame(int row);
    Result<net::NewMatch> choice() const;

signals:
    void troubled(const QString& why);

private:
    void showGame(int row);
    void askForGame();

    std::vector<ShelvedGame> m_shelved; // By row of m_games.
    QComboBox* m_games;
    QLineEdit* m_title;
    QCheckBox* m_private;
    QVBoxLayout* m_formSlot = nullptr;
    MatchForm* m_form = nullptr;
};

} // namespace tafla::gui
