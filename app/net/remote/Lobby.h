// A server's matches as they come and go, and the making of new ones.
#pragma once

#include "net/remote/Account.h"
#include "net/remote/Summary.h"
#include "record/Record.h"

namespace tafla::net {

struct NewMatch {
    rules::GamePtr game; ///< With its options.
    QString name;
    bool isPrivate = false;
    board::Seat seat;                   ///< The maker's. With nobody, the first that is free.
    std::vector<std::string> computers; ///< By seat; empty for a person.
    std::optional<record::TimeControl> clock;
};

class Lobby : public QObject {
    Q_OBJECT

public:
    Lobby(const QUrl& server, const QString& name);

    Account& account() { return m_account; }
    /// The player's own, then the open ones, then those that can only be watched.
    const std::vector<Summary>& matches() const { return m_matches; }
    /// For this player, on this computer.
    Link linkTo(const QString& match) const;

    /// A game that the server lacks is sent to it first.
    void create(const NewMatch& match);

signals:
    void matchesChanged();
    void created(const tafla::net::Link& link);
    void failed(const tafla::base::Message& why);

private:
    void list();
    void upload(const QByteArray& text, int chunk, const QJsonObject& terms);
    void propose(const QJsonObject& terms, const QByteArray& textIfMissing);

    Account m_account;
    std::vector<Summary> m_matches;
    bool m_listing = false;
    bool m_stale = false;
};

} // namespace tafla::net
