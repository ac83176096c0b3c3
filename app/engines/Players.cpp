#include "engines/Players.h"

#include "ai/AnyMove.h"
#include "ai/Opponents.h"
#include "base/Text.h"
#include "engines/Client.h"
#include "record/MatchFile.h"

namespace tafla::engines {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds usualEngineTime = 1s;
/// With only a depth or a node count to go by, an engine gets so many times the patience.
constexpr int patienceWithoutTime = 6;
/// An engine that never starts would otherwise cost every game of a tournament a wait.
constexpr int mostFailedStarts = 2;

class EnginePlayer final : public ai::Player {
public:
    EnginePlayer(Launch launch, std::chrono::milliseconds patience) : m_launch(std::move(launch)), m_patience(patience)
    {
    }

    ~EnginePlayer() override
    {
        if (m_process)
            m_process->dismiss("quit");
    }

    Result<ai::Answer> choose(const rules::Cursor& cursor, const ai::Request& request) override
    {
        // This refuses a finished game, rolls the dice, and has a legal move ready in case of a stop.
        Result<ai::Answer> anyMove = ai::chooseAtRandom(cursor, request);
        if (!anyMove || cursor.actors().chance || request.stop.stop_requested())
            return anyMove;

        ai::Request own = request;
        own.seat = cursor.mover(anyMove->move);
        if (!own.limits.time && !own.limits.depth && !own.limits.nodes)
            own.limits.time = usualEngineTime;
        Result<ai::Answer> answer = ask(cursor, own);
        if (answer || answer.error() == resignation())
            return answer;
        m_client.reset();
        m_process.reset();
        if (request.stop.stop_requested())
            return anyMove;
        return fail(
            Message("engines", "The engine %1 failed. %2").with(base::excerpt(m_launch.title()), answer.error()));
    }

private:
    Result<ai::Answer> ask(const rules::Cursor& cursor, const ai::Request& request)
    {
        if (const Result<> started = m_client ? Result<>() : start(request.stop); !started)
            return fail(started.error());
        const auto time = request.limits.time ? *request.limits.time + m_patience : patienceWithoutTime * m_patience;
        return m_client->think(cursor, request, Deadline::in(time, request.stop));
    }

    Result<> start(const std::stop_token& stop)
    {
        if (m_failedStarts >= mostFailedStarts)
            return fail(m_startFault);
        m_process = std::make_unique<Process>(m_launch.words);
        m_client = m_launch.protocol == Protocol::Uci ? uciClient(*m_process) : gtpClient(*m_process);
        Result<> greeted = m_client->greet(m_launch, Deadline::in(m_patience, stop));
        if (greeted) {
            m_failedStarts = 0;
        } else if (!stop.stop_requested()) {
            ++m_failedStarts;
            m_startFault = greeted.error();
        }
        return greeted;
    }

    Launch m_launch;
    std::chrono::milliseconds m_patience;
    std::unique_ptr<Process> m_process;
    std::unique_ptr<Client> m_client;
    int m_failedStarts = 0;
    Message m_startFault;
};

/// Sits where a saved match had an engine, so that the match opens and no command runs.
class AbsentEngine final : public ai::Player {
public:
    explicit AbsentEngine(std::string_view command) : m_command(command) {}

    Result<ai::Answer> choose(const rules::Cursor& /*cursor*/, const ai::Request& /*request*/) override
    {
        return fail(Message("engines", "This seat was played by \"%1\". Tafla starts no program because a file names "
                                       "it: choose the seat's opponent again.")
                        .with(base::excerpt(m_command, 200)));
    }

private:
    std::string m_command;
};

} // namespace

Result<std::unique_ptr<ai::Player>> makePlayer(std::string_view opponent, std::chrono::milliseconds patience)
{
    if (opponent.starts_with(record::savedCommandPrefix))
        return std::make_unique<AbsentEngine>(opponent.substr(record::savedCommandPrefix.size()));
    if (!namesEngine(opponent))
        return ai::makeOpponent(opponent);
    Result<Launch> launch = readLaunch(opponent);
    if (!launch)
        return fail(launch.error());
    return std::make_unique<EnginePlayer>(std::move(*launch), patience);
}

Message resignation()
{
    return Message("engines", "The engine resigns.");
}

} // namespace tafla::engines
