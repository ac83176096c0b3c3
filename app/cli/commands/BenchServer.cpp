// bench server: many live matches on a server of its own, on loopback.
#include "base/Random.h"
#include "cli/Console.h"
#include "cli/Interrupt.h"
#include "cli/commands/Commands.h"
#include "net/Client.h"
#include "net/ManySockets.h"
#include "platform/Programs.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <algorithm>
#include <array>

namespace tafla::cli {
namespace {

using namespace std::chrono_literals;

/// Random games of it outlast the half minute, and a position has some tens of moves to list.
const QString benchGame = QStringLiteral("reversi");
constexpr int settingUpAtOnce = 20;

struct Load {
    std::vector<double> milliseconds;
    int ready = 0;
    int sent = 0;
    Message fault;
    base::Random random{1};
    std::function<void()> changed;
};

/// Two players, each on a connection of their own, who begin another match when theirs ends.
class BusyTable : public QObject {
public:
    BusyTable(const QUrl& server, Load& load) : m_load(load), m_clients{net::Client(server), net::Client(server)}
    {
        for (int seat = 0; seat < 2; ++seat) {
            connect(&m_clients[seat], &net::Client::matchChanged, this,
                    [this, seat](const QJsonObject& view) { see(seat, view); });
            ask(seat, "players", {{"name", QString::number(seat)}}, [this, seat](const QJsonObject& answer) {
                m_clients[seat].setToken(answer["token"].toString());
                if (++m_signedUp == 2)
                    beginMatch();
            });
        }
    }

    void move()
    {
        const QJsonArray moves = m_view["moves"].toArray();
        if (m_awaited || moves.isEmpty())
            return;
        m_mover = m_view["to_move"].toInt() - 1;
        m_awaited = m_view["ply"].toInt() + 1;
        m_sentAt = base::steadyClock().now();
        ++m_load.sent;
        ask(m_mover, "matches/" + m_match + "/moves",
            {{"move", moves[m_load.random.below(moves.size())]}, {"ply", m_view["ply"]}}, [](const QJsonObject&) {});
    }

private:
    void ask(int seat, const QString& path, const QJsonObject& body,
             const std::function<void(const QJsonObject&)>& then)
    {
        m_clients[seat].call("POST", path, body, [this, then](const net::Reply& reply) {
            if (reply)
                return then(*reply);
            m_load.fault = reply.error().why;
            m_load.changed();
        });
    }

    void beginMatch()
    {
        ask(0, "matches", {{"game", benchGame}}, [this](const QJsonObject& made) {
            m_match = made["id"].toString();
            ask(1, "matches/" + m_match + "/join", {}, [this](const QJsonObject&) {
                for (net::Client& client : m_clients)
                    client.watch(m_match);
            });
        });
    }

    void see(int seat, const QJsonObject& view)
    {
        if (view["id"].toString() != m_match)
            return;
        if (view["ply"].toInt() == 0 && ++m_watching % 2 == 0) {
            m_view = view;
            m_load.ready += m_watching == 2 ? 1 : 0;
            m_load.changed();
        } else if (seat != m_mover && view["ply"].toInt() == m_awaited) {
            const std::chrono::duration<double, std::milli> took = base::steadyClock().now() - m_sentAt;
            m_load.milliseconds.push_back(took.count());
            m_awaited.reset();
            m_view = view;
            if (view["over"].toBool())
                beginMatch();
        }
    }

    Load& m_load;
    std::array<net::Client, 2> m_clients;
    int m_signedUp = 0;
    int m_watching = 0;
    QString m_match;
    QJsonObject m_view;
    int m_mover = 0;
    std::optional<int> m_awaited;
    base::Instant m_sentAt;
};

Result<> runLoad(const QUrl& server, int matches, std::chrono::seconds length, Load& load)
{
    QEventLoop loop;
    std::vector<std::unique_ptr<BusyTable>> tables;
    const auto stop = [&](const Message& why) {
        load.fault = why;
        loop.quit();
    };
    const Interrupt interrupt([&] { stop(Message("cli", "It was cancelled.")); });
    QTimer patience;
    QObject::connect(&patience, &QTimer::timeout, [&] { stop(Message("cli", "The server has stopped answering.")); });
    load.changed = [&] {
        patience.start(20s);
        while (std::ssize(tables) < std::min(matches, load.ready + settingUpAtOnce))
            tables.push_back(std::make_unique<BusyTable>(server, load));
        if (load.ready == matches || !load.fault.empty())
            loop.quit();
    };
    load.changed();
    loop.exec();
    patience.stop();
    if (!load.fault.empty())
        return fail(load.fault);

    load.changed = [&] {
        if (!load.fault.empty())
            loop.quit();
    };
    const base::Instant began = base::steadyClock().now();
    std::int64_t turns = 0;
    ProgressLine progress;
    QTimer beat;
    beat.setTimerType(Qt::PreciseTimer);
    QObject::connect(&beat, &QTimer::timeout, [&] {
        const std::chrono::nanoseconds passed = base::steadyClock().now() - began;
        for (; turns < std::min<std::chrono::nanoseconds>(passed, length) * matches / 1s; ++turns)
            tables[turns % matches]->move();
        progress.show(turns, length.count() * matches);
        if (passed > length && load.sent == std::ssize(load.milliseconds))
            loop.quit();
        else if (passed > length + 10s)
            stop(Message("cli", "The server has stopped answering."));
    });
    beat.start(1ms);
    loop.exec();
    load.changed = [] {};
    return load.fault.empty() ? Result<>() : fail(load.fault);
}

Result<> benchServer(const Arguments& arguments)
{
    const int matches = static_cast<int>(arguments.integer("--matches").value_or(1000));
    net::allowManyConnections();
    const QTemporaryDir folder;
    QProcess server;
    server.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    server.start(QCoreApplication::applicationFilePath(),
                 {"serve", "--port", "0", "--trust", "127.0.0.1", "--database", folder.filePath("bench.db")});
    if (!folder.isValid() || !server.waitForReadyRead())
        return fail(Message("cli", "The server did not start."));
    Load load;
    Result<> ran;
    const QUrl url(QString::fromLatin1(server.readLine()).trimmed().section(u' ', -1));
    const std::chrono::seconds length(arguments.integer("--seconds").value_or(30));
    const std::unique_ptr<QThread> players(QThread::create([&] { ran = runLoad(url, matches, length, load); }));
    net::prepareForManySockets(*players);
    players->start();
    players->wait();
    const double megabytes = platform::peakMegabytes(server.processId());
    server.kill();
    server.waitForFinished();
    if (!ran)
        return ran;

    std::ranges::sort(load.milliseconds);
    const auto percentile = [&](std::size_t percent) {
        return std::round(100 * load.milliseconds[(load.milliseconds.size() - 1) * percent / 100]) / 100;
    };
    if (arguments.has("--json"))
        print(QJsonObject{{"matches", matches},
                          {"moves", load.sent},
                          {"median_ms", percentile(50)},
                          {"p99_ms", percentile(99)},
                          {"rss_mb", std::round(megabytes)}});
    else
        print(Message("cli", "%1 moves in %2 matches were stored and reached the other seat in %3 ms (median) and %4 "
                             "ms (99th percentile). The server took %5 MB.")
                  .with(load.sent, matches, percentile(50), percentile(99), std::round(megabytes)));
    return {};
}

} // namespace

Command benchServerCommand()
{
    return {
        .name = "bench server",
        .summary = Message("cli", "Time moves through a server of its own, on loopback, under load."),
        .parameters = {{.name = "--matches",
                        .value = "N",
                        .help = Message("cli", "Each moves once a second. Usually 1000."),
                        .range = {{1, 3000}}},
                       {.name = "--seconds", .value = "N", .help = Message("cli", "Usually 30."), .range = {{1, 600}}},
                       jsonSwitch()},
        .run = benchServer};
}

} // namespace tafla::cli
