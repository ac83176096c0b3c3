// The page on which a server is reached or hosted, and its matches are made and joined.
#pragma once

#include "gui/UserFiles.h"

#include <QUrl>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace tafla::net {
class Entry;
class Lobby;
class RemoteMatch;
struct Link;
struct Wish;
} // namespace tafla::net

namespace tafla::gui {

class Host;
class HostCard;
class MatchList;
class NewMatchCard;
class Notice;

class LobbyPage final : public QWidget {
    Q_OBJECT

public:
    explicit LobbyPage(Host& host);
    ~LobbyPage() override;

    /// Connects to a server, and joins the match if the text is a link to one.
    void open(const QString& text);
    /// Whether text that was dropped, pasted or given as an argument is for this page.
    static bool takes(const QString& text);
    bool mayClose();

signals:
    void attentionWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeAddressRow();
    QLayout* makePlaceRow();
    void readUserFiles();
    void connectTo(const QUrl& server);
    bool isRenamed() const;
    void rename();
    void create();
    void enter(const net::Link& link, const net::Wish& wish, const Place& place);
    void sitDown(net::RemoteMatch& match, const Place& place);
    void giveUpEntering();
    Place chosenPlace() const;
    void report(const QString& problem);
    void refresh();
    void showMatches();

    Host& m_host;
    std::unique_ptr<net::Lobby> m_lobby;
    std::unique_ptr<net::Entry> m_entry;
    bool m_creating = false;
    bool m_gamesAsked = false;
    QLabel* m_state;
    QLineEdit* m_name;
    QLineEdit* m_address;
    QComboBox* m_where;
    QCheckBox* m_shown;
    Notice* m_problem;
    Notice* m_progress;
    HostCard* m_hostCard;
    MatchList* m_matches;
    NewMatchCard* m_newMatch;
    QPushButton* m_create;
};

} // namespace tafla::gui
