// What a server keeps: players, games, and each match as its terms and a list of events.
#pragma once

#include "net/Classroom.h"
#include "net/store/Database.h"

#include <QJsonArray>

namespace tafla::net {

class Store {
public:
    explicit Store(const QString& place);

    Database& database() { return m_database; }

    void addPlayer(const Player& player, const QByteArray& token);
    void addToken(const Player& player, const QByteArray& token);
    std::optional<Player> playerWith(const QByteArray& token);

    struct Game {
        int chunks = 0;
        bool barred = false;
    };

    /// Under the digest of its text, unless it is there already.
    void addGame(const QByteArray& text);
    std::optional<Game> game(const QString& digest);
    QByteArray chunk(const QString& digest, int place);
    void bar(const QString& digest);
    int chunkCount();
    /// The chunks of uploads that were broken off would otherwise count for ever.
    void dropUploadsBefore(Moment moment);
    /// The first chunk begins the player's upload anew. False if `place` leaves a gap.
    bool addUpload(const Player& player, int place, const QByteArray& bytes);
    /// Gives it whole, and forgets it.
    QByteArray takeUpload(const Player& player);

    /// False if the code is taken.
    bool addClass(const Classroom& room);
    std::optional<Classroom> classroom(const QString& code);
    /// False if another server has changed it since it was read.
    bool changeClass(const Classroom& room);

    /// Inside a transaction, with the room's first events.
    void addMatch(const Room& room);
    std::optional<Terms> termsOf(const QString& match);
    std::vector<Event> eventsOf(const QString& match, int from);
    /// Inside a transaction. False, with nothing written, if another server has added events first.
    bool append(const Room& room);
    int matchesSince(Moment moment);
    /// The summaries of those that anybody may see at that stage, and of a player's own. Newest first.
    QJsonArray listedMatches(Stage stage, Moment since);
    QJsonArray matchesOf(const Player& player);
    /// Private ones too, for the host.
    QJsonArray newestMatches();

    /// The summary of the one that the server's own table last showed; empty if there is none.
    QJsonObject matchOnTable();
    void putOnTable(const QString& match);

private:
    Database m_database;
};

} // namespace tafla::net
