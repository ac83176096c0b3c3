// bench latency: times the way from a settled frame to the LED bytes, here or at another table.
#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "cli/commands/Commands.h"
#include "net/remote/Entry.h"
#include "net/remote/Hosting.h"
#include "rules/Load.h"
#include "trial/Latency.h"

#include <QEventLoop>
#include <QJsonObject>
#include <QTemporaryDir>

#include <cmath>

namespace tafla::cli {
namespace {

/// A server on loopback whose database is gone afterwards.
class LoopbackClub {
public:
    Result<> seat(table::Session& near, table::Session& far)
    {
        const auto whenUp = [&] {
            m_client = std::make_unique<net::Client>(m_url);
            ask("players", {{"name", "Near"}}, [&](const QJsonObject& player) {
                const QString token = player[u"token"].toString();
                m_client->setToken(token);
                const QJsonObject terms{{"game", "blokus"},
                                        {"computers", QJsonObject{{"3", "random"}, {"4", "random"}}}};
                ask("matches", terms, [&, token](const QJsonObject& match) {
                    const QString id = match[u"id"].toString();
                    enter(far, {m_url, id}, [&, id, token] { enter(near, {m_url, id, token}, [&] { finish({}); }); });
                });
            });
        };
        if (m_hosting) {
            whenUp();
        } else {
            m_hosting = std::make_unique<net::Hosting>(net::ServerSettings{.database = m_folder.filePath("server.db")});
            QObject::connect(m_hosting.get(), &net::Hosting::failed, &m_loop,
                             [this](const Message& why) { finish(why); });
            QObject::connect(m_hosting.get(), &net::Hosting::started, &m_loop, [&](const QUrl& own) {
                m_url = own;
                whenUp();
            });
        }
        QTimer deadline;
        deadline.callOnTimeout([this] { finish(Message("cli", "The server has stopped answering.")); });
        deadline.start(std::chrono::minutes(1));
        m_loop.exec();
        m_entries.clear();
        m_client.reset();
        return m_failure.empty() ? Result<>() : fail(m_failure);
    }

    QString folder() const { return m_folder.path(); }

private:
    void finish(const Message& failure)
    {
        m_failure = failure;
        m_loop.quit();
    }

    void ask(const QString& path, const QJsonObject& body, const std::function<void(const QJsonObject&)>& next)
    {
        m_client->call("POST", path, body,
                       [this, next](const net::Reply& reply) { reply ? next(*reply) : finish(reply.error().why); });
    }

    void enter(table::Session& session, const net::Link& link, const std::function<void()>& next)
    {
        const net::Entry* entry = m_entries.emplace_back(std::make_unique<net::Entry>(link, net::Wish{"Far"})).get();
        QObject::connect(entry, &net::Entry::failed, &m_loop, [this](const Message& why) { finish(why); });
        QObject::connect(entry, &net::Entry::entered, &m_loop,
                         [&, next](const std::shared_ptr<net::RemoteMatch>& match) {
                             const Result<> started = session.start(match->plan(session.hasInput()));
                             started ? next() : finish(started.error());
                         });
    }

    QTemporaryDir m_folder;
    std::unique_ptr<net::Hosting> m_hosting;
    QUrl m_url;
    std::unique_ptr<net::Client> m_client;
    std::vector<std::unique_ptr<net::Entry>> m_entries;
    Message m_failure;
    QEventLoop m_loop;
};

Result<trial::Latency> timeTwoTables(const rules::GamePtr& game, int moves, std::uint64_t seed,
                                     const std::function<void(int)>& progress)
{
    LoopbackClub club;
    // The tokens and journals are not to be left among the user's.
    qputenv("XDG_DATA_HOME", QFile::encodeName(club.folder()));
    return trial::timeRemoteLatency(game, moves, seed, std::bind_front(&LoopbackClub::seat, &club), progress);
}

Result<> benchLatency(const Arguments& arguments)
{
    constexpr int usualMoves = 200;
    // It has 400 LEDs, and hundreds of legal moves to tell apart.
    const Result<rules::GamePtr> game = rules::openGame("blokus");
    if (!game)
        return fail(game.error());
    const int moves = static_cast<int>(arguments.integer("--count").value_or(usualMoves));
    const Result<trial::Latency> latency = [&] {
        ProgressLine progress;
        const auto time = arguments.has("--remote") ? timeTwoTables : trial::timeLatency;
        return time(*game, moves, arguments.integer("--seed").value_or(1),
                    [&](int done) { progress.show(done, moves); });
    }();
    if (!latency)
        return fail(latency.error());

    const auto within = [&](double share, double trial::Delay::* measure = &trial::Delay::milliseconds) {
        return std::round(1000 * latency->percentile(share, measure)) / 1000;
    };
    if (arguments.has("--json"))
        print(QJsonObject{{"p99_ms", within(0.99)},
                          {"median_ms", within(0.5)},
                          {"max_ms", within(1)},
                          {"processor_p99_ms", within(0.99, &trial::Delay::processorMilliseconds)},
                          {"moves", moves},
                          {"missed", latency->missed}});
    else
        print(Message("cli", "Moves: %1. Missed: %2. Milliseconds, median: %3. 99th percentile: %4. Longest: %5.")
                  .with(moves, latency->missed, within(0.5), within(0.99), within(1)));
    return {};
}

} // namespace

Command benchLatencyCommand()
{
    return {.name = "bench latency",
            .summary = Message("cli", "Time the way from a settled camera frame to the LED bytes."),
            .parameters = {{.name = "--count",
                            .value = "N",
                            .help = Message("cli", "How many moves to time. Usually 200."),
                            .range = {{1, 1'000'000}}},
                           seedOption(Message("cli", "Chooses the games and the rooms.")),
                           {.name = "--remote",
                            .help = Message(
                                "cli",
                                "From the hand leaving one table, through a server on loopback, to another's LEDs.")},
                           jsonSwitch()},
            .paints = true,
            .run = benchLatency};
}

} // namespace tafla::cli
