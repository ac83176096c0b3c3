// The page on which a game is chosen, a file opened or a match resumed.
#pragma once

#include "gui/Shelf.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QVBoxLayout;

namespace tafla::gui {

class Host;
class MatchForm;
class Notice;

class LibraryPage final : public QWidget {
    Q_OBJECT

public:
    explicit LibraryPage(Host& host);

    /// Selects a game, plays on a table, resumes a match or asks for a replay, going by the file's extension.
    void open(const QString& file);
    void askForFile();

signals:
    void tableWanted(const tafla::rules::GamePtr& game);
    void designWanted(const tafla::gui::ShelvedGame& game);
    void replayWanted(const QString& file);
    void opponentWanted(const QString& file);
    void printWanted(const tafla::rules::GamePtr& game);
    /// A file has been selected here, or refused here.
    void attentionWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void openMatch(const QString& file);
    void openGame(const QString& file);
    void readUserFiles();
    int addGame(const ShelvedGame& game);
    int insertGame(const ShelvedGame& game);
    QSize tileSize() const;
    void showGame(int row);
    void showMatches();
    void play();
    void resume(const ShelvedMatch& match);
    void report(const tl::expected<void, Message>& result);

    Host& m_host;
    Shelf m_shelf;
    bool m_bundledAsked = false;
    Notice* m_problem;
    QListWidget* m_games;
    QLabel* m_matchesCaption;
    QListWidget* m_matches;
    QVBoxLayout* m_formSlot = nullptr;
    MatchForm* m_form = nullptr;
};

} // namespace tafla::gui
