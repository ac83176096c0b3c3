// A server's own table. It shows one of the server's matches, as a spectator sees it, and moves for the people around
// it.
#pragma once

#include "net/Server.h"
#include "net/remote/Entry.h"
#include "net/remote/Pointing.h"

namespace tafla::net {

class HostConsole;

class Appliance : public QObject {
    Q_OBJECT

public:
    struct Settings {
        /// Of the matches that it opens by itself. With none, the last match's.
        rules::GamePtr game;
        /// The devices for a match of a game. After a refusal that match is played by phone alone.
        std::function<Result<table::Table>(const rules::GamePtr&)> tableFor;
        std::chrono::milliseconds patience = table::Chooser::usualPatience;
    };

    /// Both must outlive it.
    Appliance(Server& server, table::Session& session, Settings settings);

    /// Goes on with the match that was last on the table, or opens a new one. `ready` is called once phones can come.
    void start(const std::function<void()>& ready);
    /// `new`, `table`, and those about devices.
    void addWordsTo(HostConsole& console);

signals:
    /// Another match is on the table.
    void showing(const tafla::net::Summary& match);
    void remarked(const tafla::base::Message& what);

private:
    using Opened = std::function<void(const Reply&)>;

    void addDeviceWordsTo(HostConsole& console);
    void resume(const QJsonObject& last, const std::function<void()>& ready);
    void openMatch(const rules::GamePtr& game, const Opened& opened);
    void openAnother(const QJsonObject& last, const Opened& opened);
    void create(const QJsonObject& terms, const Opened& opened);
    void consider(const QJsonObject& created);
    void follow(const QString& match);
    void show(const std::shared_ptr<RemoteMatch>& match);
    void openDevices(const rules::GamePtr& game);
    void startSession();
    void keepUp();
    void keepUpSoon();
    std::vector<Message> troubles() const;
    void tell(const QString& verb, const QJsonObject& body = {});

    Server& m_server;
    table::Session& m_session;
    Settings m_settings;
    Pointing m_pointing;
    QString m_token;
    std::unique_ptr<Entry> m_entry;
    std::shared_ptr<RemoteMatch> m_match;
    Message m_unfit; // Why the devices are not showing this match.
    std::optional<std::vector<Message>> m_toldTroubles;
    bool m_isCalledOff = false;
    QTimer m_soon;
};

} // namespace tafla::net
