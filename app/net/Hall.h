// Answers calls about matches, on a thread and a database connection of its own.
//
// Calls are taken in batches. Each batch is decided in memory, stored in one transaction, and only then answered, so a
// thousand moves a second need far fewer waits for the disk. A match that another server has changed meanwhile is read
// again, and its calls are decided anew.
#pragma once

#include "net/Artist.h"
#include "net/Computers.h"
#include "net/Games.h"

#include <QTimer>

namespace tafla::net {

class Hall : public QObject {
    Q_OBJECT

public:
    using Answer = std::function<void(const Reply&)>;

    /// Uploaded games have a hall apart, so that slow rules hold up no match of a bundled game. Classes, which may
    /// play either, are there too.
    static bool isApart(const Call& call);

    /// With a seed, every match has the same dice, which suits only tests and demonstrations.
    explicit Hall(QString database, std::optional<std::uint64_t> seed = {});
    ~Hall() override;

    // All of these are for the hall's thread.

    Result<> open();
    void submit(Call call, Answer answer);
    void forget(ClientId client);

signals:
    void pushed(tafla::net::ClientId client, const QByteArray& message);
    void lobbyChanged();
    /// A match has been made here.
    void opened(const QJsonObject& summary);
    /// For whoever runs the server.
    void troubled(const tafla::base::Message& why);

private:
    struct Job {
        QString match; ///< Empty if it concerns none.
        std::function<Reply()> work;
        Answer answer;
    };

    struct Watcher {
        Player player;
        std::pair<int, Moment> version; ///< The last that it was sent, with its `live`.
        QString language;
    };

    struct Entry {
        std::unique_ptr<Room> room; ///< Null until it is needed, and after its changes could not be stored.
        std::map<ClientId, Watcher> watchers;
        Moment used = 0;
    };

    /// What a call for a new match asks for.
    struct Draft {
        Terms terms;
        rules::GamePtr game;
    };

    // Hall.cpp: batches and rooms.
    void enqueue(Job job);
    void runBatch();
    Reply attempt(const Job& job);
    std::set<QString> storeRooms(const std::set<QString>& matches);
    void publish(const QString& match);
    void loseDatabase(const DatabaseFault& fault);
    Store& store();
    /// Only a job that names the match may have it `toChange`, since only then is it stored.
    Outcome<Room*> roomFor(const QString& match, bool toChange = true);
    void openRooms(std::vector<std::unique_ptr<Room>> rooms);
    void commission(const Call& call, const Reply& reply, const Answer& answer);
    void refresh(const QString& match);
    void playForComputer(const Computers::Choice& choice);
    void tick();

    // Routes.cpp: the calls.
    Reply route(const Call& call);
    Reply signUp(const Call& call);
    Outcome<Player> identify(const Call& call);
    Reply listMatches(const Player& player);
    Reply listGames(const QString& language);
    Outcome<Draft> draftMatch(const QJsonObject& body);
    Reply createMatch(const Call& call, const Player& player);
    Outcome<> makeSuccessor(Room& room, const QJsonObject& body);
    Reply routeMatch(const Call& call, const Player& player);
    Reply upload(const Call& call, const Player& player);
    Reply download(const Call& call);

    // HostRoutes.cpp.
    Reply routeHost(const Call& call);

    // ClassRoutes.cpp.
    Reply createClass(const Player& player);
    Reply routeClass(const Call& call, const Player& player);
    Outcome<> changeClass(Classroom& room, const Call& call, const Player& player);
    Outcome<> beginRound(Classroom& room, const QJsonObject& body);
    Reply classResults(const Classroom& room);
    void direct(const QString& match, Event::Kind order);
    void tellClass(const QString& code);

    QString m_place;
    std::optional<std::uint64_t> m_seed;
    std::unique_ptr<Store> m_store; // Null after a fault, until it is needed again.
    Games m_games;
    std::map<QByteArray, Player> m_players; // By token.
    std::map<QString, Entry> m_entries;
    std::map<ClientId, QString> m_classWatchers;
    std::map<QString, QJsonArray> m_gameLists; // By language.
    std::set<QString> m_barred;
    std::set<ClientId> m_gone;
    std::vector<Job> m_jobs;
    QTimer* m_ticker;
    int m_ticks = 0;
    Message m_trouble;
    Computers m_computers;
    Artist m_artist{this};
};

} // namespace tafla::net
