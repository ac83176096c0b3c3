// The searchable list of games: the user's own matches, or those of a file.
#pragma once

#include "gui/replay/GameTable.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QTableView;
class QToolButton;

namespace tafla::gui::replay {

class GameList final : public QWidget {
    Q_OBJECT

public:
    /// Choosing a game opens it on the desk.
    explicit GameList(Desk& desk);

    void showOwn();
    /// Opens its first game too.
    void showFile(const QString& file);
    void showPasted(const record::Collection& games);
    /// Reads the user's matches again if they are what is listed.
    void refreshOwn();
    void beginSearch();

signals:
    void refused(const tafla::base::Message& why);

private:
    void offerSources(const QString& chosen);
    void reload();
    void openRow(int row);
    void askToDelete();
    void followDesk();
    void showCount();

    Desk& m_desk;
    GameTable m_games;
    std::optional<record::Collection> m_pasted;
    bool m_opensFirst = false;
    bool m_following = false;
    QComboBox* m_sources;
    QLineEdit* m_search;
    QTableView* m_view;
    QLabel* m_count;
    QToolButton* m_delete;
};

} // namespace tafla::gui::replay
