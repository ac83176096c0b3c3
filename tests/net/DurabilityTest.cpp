// No acknowledged move is lost or doubled, whatever happens to servers, databases and links.
#include "base/Random.h"
#include "net/Servers.h"

#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>

namespace tafla::test {
namespace {

/// Two players who make random moves in several matches as fast as they hear of each other's.
class Rally {
public:
    Rally(const QUrl& here, const QUrl& there, int matches) : m_guests{Guest(here, "Here"), Guest(there, "There")}
    {
        for (int count = 0; count < matches; ++count) {
            const QString match =
                m_guests[0].post("matches", {{"game", "hex"}, {"options", QJsonObject{{"size", 19}}}})["id"].toString();
            m_guests[1].post("matches/" + match + "/join");
            m_acknowledged[match];
        }
        for (Guest& guest : m_guests) {
            QObject::connect(&guest.client, &net::Client::matchChanged,
                             [this, &guest](const QJsonObject& view) { move(guest, view); });
            for (const auto& [match, moves] : m_acknowledged)
                guest.client.watch(match);
        }
    }

    /// Returns in the thick of play, with calls on their way.
    void playOn(int moves)
    {
        const int goal = m_count + moves;
        ASSERT_TRUE(eventually([&] { return m_count >= goal; })) << m_count << " of " << goal;
    }

    void expectNothingLost()
    {
        m_stopped = true;
        ASSERT_TRUE(eventually([&] { return m_count == m_sent; }));
        for (const auto& [match, moves] : m_acknowledged) {
            std::vector<std::string> expected;
            for (const auto& [ply, move] : moves)
                expected.push_back(move);
            for (Guest& guest : m_guests) {
                EXPECT_EQ(historyOf(guest.ask("GET", "matches/" + match).value()), expected);
                const QString id = match;
                EXPECT_TRUE(eventually([&] { return historyOf(guest.views[id]) == expected; }));
            }
        }
    }

private:
    void move(Guest& guest, const QJsonObject& view)
    {
        const QJsonArray moves = view["moves"].toArray();
        if (m_stopped || moves.isEmpty() || view["to_move"] != view["seat"])
            return;
        const QString match = view["id"].toString();
        const QString move = moves[m_random.below(moves.size())].toString();
        ++m_sent;
        guest.client.call("POST", "matches/" + match + "/moves", {{"move", move}, {"ply", view["ply"]}},
                          [this, match, move, ply = view["ply"].toInt()](const net::Reply& reply) {
                              EXPECT_TRUE(reply) << refusalOf(reply);
                              EXPECT_TRUE(m_acknowledged[match].emplace(ply, move.toStdString()).second);
                              ++m_count;
                          });
    }

    std::map<QString, std::map<int, std::string>> m_acknowledged;
    base::Random m_random{1};
    int m_sent = 0;
    int m_count = 0;
    bool m_stopped = false;
    std::array<Guest, 2> m_guests;
};

/// Passes bytes on late, and now and then cuts the connection with some still on their way.
class BadLink : public QTcpServer {
public:
    explicit BadLink(const QUrl& server)
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, [this, server] {
            QTcpSocket* near = nextPendingConnection();
            auto* far = new QTcpSocket(near);
            far->connectToHost(QHostAddress::LocalHost, server.port());
            join(near, far);
            join(far, near);
        });
    }

    QUrl url() const { return QUrl("http://127.0.0.1:" + QString::number(serverPort())); }

    bool isBad = false;
    int cuts = 0;

private:
    void join(QTcpSocket* from, QTcpSocket* to)
    {
        const auto waiting = std::make_shared<QByteArray>();
        connect(from, &QTcpSocket::disconnected, to, &QTcpSocket::abort);
        connect(from, &QTcpSocket::readyRead, to, [=, this] {
            *waiting += from->readAll();
            QTimer::singleShot(m_random.below(15), to, [=, this] {
                const QByteArray bytes = std::exchange(*waiting, {});
                if (to->isOpen() && isBad && m_random.below(25) == 0) {
                    ++cuts;
                    to->abort();
                } else if (to->isOpen()) {
                    to->write(bytes);
                }
            });
        });
    }

    base::Random m_random{2};
};

void killRepeatedly(const QString& database)
{
    Served server(database);
    Rally rally(server.url(), server.url(), 8);
    for (int round = 0; round < 4; ++round) {
        rally.playOn(50);
        server.restart();
    }
    rally.playOn(20);
    rally.expectNothingLost();
}

TEST(Durability, AKilledServerLosesNothingOnSqlite)
{
    const QTemporaryDir folder;
    killRepeatedly(folder.filePath("server.db"));
}

TEST(Durability, AKilledServerLosesNothingOnPostgresql)
{
    const Postgres postgres;
    killRepeatedly(postgres.url());
}

TEST(Durability, ALinkWithDelayAndDropsLosesAndDoublesNothing)
{
    const QTemporaryDir folder;
    const Served server(folder.filePath("server.db"));
    BadLink link(server.url());
    Rally rally(link.url(), link.url(), 4);
    link.isBad = true;
    while (link.cuts < 8 && !HasFailure())
        rally.playOn(10);
    link.isBad = false;
    rally.expectNothingLost();
}

TEST(Durability, TwoServersShareMatchesThroughACrashOfTheirDatabase)
{
    Postgres postgres;
    const Served here(postgres.url());
    const Served there(postgres.url());
    Rally rally(here.url(), there.url(), 6);
    rally.playOn(100);
    postgres.crash();
    postgres.start();
    rally.playOn(100);
    rally.expectNothingLost();
}

TEST(Durability, OfTwoMovesThatRaceThroughTwoServersExactlyOneCounts)
{
    const Postgres postgres;
    const Served here(postgres.url());
    const Served there(postgres.url());
    std::array<Guest, 2> seats{Guest(here.url(), "Black"), Guest(here.url(), "White")};
    const QString match =
        "matches/"
        + seats[0]
              .post("matches", {{"game", "hex"}, {"options", QJsonObject{{"size", 19}, {"swap", false}}}})["id"]
              .toString();
    seats[1].post(match + "/join");
    std::array<net::Client, 2> devices{net::Client(here.url()), net::Client(there.url())};
    std::vector<std::string> accepted;
    for (int ply = 0; ply < 40; ++ply) {
        const QJsonArray moves = seats[0].ask("GET", match)->value("moves").toArray();
        int answers = 0;
        for (int device = 0; device < 2; ++device) {
            const QString move = moves[100 * device + ply].toString();
            devices[device].setToken(seats[ply % 2].token);
            devices[device].call("POST", match + "/moves", {{"move", move}, {"ply", ply}},
                                 [&, move](const net::Reply& reply) {
                                     ++answers;
                                     if (reply)
                                         accepted.push_back(move.toStdString());
                                 });
        }
        ASSERT_TRUE(eventually([&] { return answers == 2; }));
        ASSERT_EQ(std::ssize(accepted), ply + 1);
    }
    EXPECT_EQ(historyOf(there.http("GET", match, seats[0].token).body), accepted);
}

} // namespace
} // namespace tafla::test
