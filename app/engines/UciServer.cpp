// Answers the commands of UCI, thinking on a thread of its own so that `stop` and `isready` are heard.
#include "ai/Opponents.h"
#include "engines/Server.h"
#include "engines/Uci.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace tafla::engines {
namespace {

constexpr std::array<std::string_view, 11> goKeywords{"ponder", "wtime", "btime", "winc",     "binc",    "movestogo",
                                                      "depth",  "nodes", "mate",  "movetime", "infinite"};

using std::chrono::milliseconds;

constexpr std::int64_t mostUciThreads = 256;
constexpr std::int64_t longestOverhead = 5000;
constexpr milliseconds noLimit = std::chrono::days(365);

std::string optionLine(const rules::Option& option)
{
    const std::string head = "option name " + option.name + " type ";
    if (option.kind != rules::Option::Kind::Integer)
        return head + (option.kind == rules::Option::Kind::Switch ? "check" : "string") + " default " + option.text();
    return head + "spin default " + option.text() + " min " + base::numberText(option.least) + " max "
           + base::numberText(option.most);
}

std::string scoreOf(const ai::Answer& answer)
{
    if (!answer.proof || answer.proof->kind == ai::Proof::Kind::Draw)
        return "cp " + std::to_string(answer.proof ? 0 : centipawnsOfValue(answer.value));
    const int moves = (answer.proof->plies + 1) / 2;
    return "mate " + std::to_string(answer.proof->kind == ai::Proof::Kind::Win ? moves : -moves);
}

/// The moves of the line that the search expects.
std::vector<std::string> expectedLine(rules::Cursor cursor, const ai::Answer& answer)
{
    std::vector<std::string> texts;
    for (const rules::Move move : answer.line.empty() ? std::vector{answer.move} : answer.line) {
        texts.push_back(cursor.text(move));
        cursor.play(move);
    }
    return texts;
}

class UciServer final : public Server {
public:
    explicit UciServer(Service service) : m_service(std::move(service)), m_position(m_service.start) {}

    bool hear(std::string_view text) override
    {
        const UciLine line(text);
        const std::string_view command = line.command();
        if (command == "uci")
            introduce();
        else if (command == "isready")
            say("readyok");
        else if (command == "stop" || command == "quit")
            halt();
        else if (command == "ponderhit")
            ponderHit();
        else if (command == "ucinewgame")
            newGame();
        else if (command == "setoption")
            complain(setOption(line.between("name", "value"), line.between("value")));
        else if (command == "position")
            setPosition(line);
        else if (command == "go")
            go(text, line.has("ponder"));
        else if (command == "d" && m_position)
            say(m_service.draw(*m_position) + "Fen: " + m_position->positionText());
        else if (!command.empty() && command != "debug" && command != "register")
            complain(fail(Message("engines", "There is no command \"%1\".").with(base::excerpt(command))));
        return command != "quit";
    }

    void finish() override
    {
        if (m_endless)
            m_thinker.request_stop();
        if (m_thinker.joinable())
            m_thinker.join();
    }

private:
    void say(std::string_view line)
    {
        const std::scoped_lock lock(m_saying);
        m_service.say(line);
    }

    void complain(const Result<>& result)
    {
        if (!result)
            say("info string " + base::excerpt(result.error().text(), 500));
    }

    void halt()
    {
        m_thinker.request_stop();
        finish();
        m_pondered.clear();
    }

    void introduce()
    {
        say("id name Tafla " + m_service.version);
        say("id author the Tafla developers");
        say("option name Threads type spin default " + std::to_string(m_service.threads) + " min 1 max "
            + std::to_string(mostUciThreads));
        say("option name Ponder type check default false");
        say("option name Move Overhead type spin default " + std::to_string(m_overhead.count()) + " min 0 max "
            + std::to_string(longestOverhead));
        say("option name Opponent type string default " + m_service.opponent);
        for (const rules::Option& option : m_service.start.game().description().options)
            say(optionLine(option));
        say("uciok");
    }

    void newGame()
    {
        finish();
        m_player.reset();
        m_position = m_service.start;
    }

    Result<> setOption(const std::string& name, const std::string& value)
    {
        finish();
        const std::string key = base::lowerCase(name);
        const std::optional<std::int64_t> number = base::parseInteger(value);
        if (key == "threads" && number) {
            m_service.threads = static_cast<int>(std::clamp<std::int64_t>(*number, 1, mostUciThreads));
        } else if (key == "move overhead" && number) {
            m_overhead = milliseconds(std::clamp<std::int64_t>(*number, 0, longestOverhead));
        } else if (key == "opponent") {
            if (const auto player = ai::makeOpponent(value); !player)
                return fail(player.error());
            m_service.opponent = value;
            m_player.reset();
        } else if (key != "ponder") {
            const auto& options = m_service.start.game().description().options;
            const auto option =
                std::ranges::find(options, key, [](const auto& each) { return base::lowerCase(each.name); });
            Result<rules::Cursor> start =
                withOption(m_service.start.game(), option == options.end() ? name : option->name, value);
            if (!start)
                return fail(start.error());
            m_service.start = std::move(*start);
            newGame();
        }
        return {};
    }

    /// A position that is refused leaves none, since a move for the one before would be worse than no move.
    void setPosition(const UciLine& line)
    {
        m_position = line.has("fen") ? rules::Cursor::open(m_service.start.sharedGame(), line.between("fen", "moves"))
                                     : m_service.start;
        if (m_position) {
            // A controller may play on past a draw that nobody has claimed.
            Result<> played = playOn(*m_position, line.between("moves"));
            if (!played)
                m_position = fail(played.error());
        }
        if (!m_position)
            complain(fail(m_position.error()));
    }

    static Result<> playOn(rules::Cursor& cursor, const std::string& moves)
    {
        const rules::Cursor start = cursor;
        if (cursor.playAll(moves) && !cursor.outcome().over)
            return {};
        cursor = start;
        cursor.setClaims(rules::Claims::Ignored);
        return cursor.playAll(moves);
    }

    ai::Limits limitsFor(const UciLine& line) const
    {
        const auto number = [&](std::string_view name) {
            return std::clamp<std::int64_t>(line.number(name).value_or(0), 0, noLimit.count());
        };
        const bool first = m_position->actors().seats.first() == board::Seat(0);
        const std::string_view clock = first ? "wtime" : "btime";
        std::int64_t time = line.has("movetime") ? std::max<std::int64_t>(number("movetime"), 1) : 0;
        if (line.has(clock) && time == 0)
            time = timeForMove(milliseconds(number(clock)), milliseconds(number(first ? "winc" : "binc")),
                               number("movestogo"), m_overhead)
                       .count();
        const ai::Limits limits =
            limitsOf(time, line.has("mate") ? 2 * number("mate") : number("depth"), number("nodes"));
        return limits.time || limits.depth || limits.nodes ? limits : m_service.limits;
    }

    void go(std::string_view text, bool ponders)
    {
        finish();
        const UciLine line(text);
        if (m_position && line.has("perft"))
            return countMoves(static_cast<int>(std::clamp<std::int64_t>(line.number("perft").value_or(1), 0, 64)));
        if (!m_player)
            m_player = ai::makeOpponent(m_service.opponent).value_or(nullptr);
        if (!m_position || !m_player || m_position->outcome().over)
            return say("bestmove 0000");

        m_endless = ponders || line.has("infinite");
        m_pondered = ponders ? text : "";
        m_silent = false;
        ai::Request request = requestFor(m_service, m_endless ? ai::Limits{.time = noLimit} : limitsFor(line));
        std::vector<rules::Move> allowed;
        const std::string named = line.between("searchmoves");
        for (const std::string_view word : base::split(named)) {
            // In some games the number after a keyword would read as a move.
            if (std::ranges::count(goKeywords, word) > 0)
                break;
            if (const Result<rules::Move> move = m_position->parse(word))
                allowed.push_back(*move);
        }
        m_thinker = std::jthread([this, cursor = *m_position, request, allowed](const std::stop_token& stop) mutable {
            request.stop = stop;
            think(cursor, request, allowed);
        });
    }

    /// The guess was right, so the search begins again on the clock, with whatever the player has kept.
    void ponderHit()
    {
        const std::string command = std::exchange(m_pondered, {});
        if (command.empty())
            return;
        m_silent = true;
        go(command, false);
    }

    void countMoves(int depth)
    {
        const std::uint64_t count = m_position->runner().perft(m_position->state(), m_position->history(), depth);
        say("Nodes searched: " + std::to_string(count));
    }

    void think(const rules::Cursor& cursor, ai::Request request, const std::vector<rules::Move>& allowed)
    {
        const base::Instant began = base::steadyClock().now();
        const auto inform = [&](const ai::Answer& answer) {
            const std::int64_t time = std::chrono::floor<milliseconds>(base::steadyClock().now() - began).count();
            say("info depth " + std::to_string(std::max(answer.depth, 1)) + " score " + scoreOf(answer) + " nodes "
                + std::to_string(answer.nodes) + " nps " + std::to_string(1000 * answer.nodes / (time + 1)) + " time "
                + std::to_string(time) + " pv " + base::joined(expectedLine(cursor, answer), " "));
        };
        request.progress = inform;
        const Result<ai::Answer> answer =
            allowed.empty() ? m_player->choose(cursor, request) : chooseAmong(cursor, request, allowed);
        if (answer)
            inform(*answer);
        if (m_endless) {
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait(lock, request.stop, [] { return false; });
        }
        if (m_silent)
            return;
        const std::vector<std::string> line = answer ? expectedLine(cursor, *answer) : std::vector<std::string>{"0000"};
        say("bestmove " + line[0] + (line.size() > 1 ? " ponder " + line[1] : ""));
    }

    /// For `searchmoves`: each move gets an equal share of the limits, and is judged by the answer to it.
    ai::Answer chooseAmong(rules::Cursor cursor, ai::Request request, const std::vector<rules::Move>& allowed)
    {
        const board::SeatSet team = cursor.game().traits().teams[cursor.view().toMove.index()];
        ai::Limits& limits = request.limits;
        if (limits.time)
            *limits.time = (m_endless ? milliseconds(1000) : *limits.time) / std::ssize(allowed);
        if (limits.nodes)
            *limits.nodes /= allowed.size();
        request.progress = nullptr;
        ai::Answer best{.move = allowed.front(), .value = -2};
        for (const rules::Move move : allowed) {
            cursor.play(move);
            const board::SeatSet winners = cursor.outcome().winners;
            double value = winners.empty() ? 0 : (winners.bits() & team.bits()) != 0 ? 1 : -1;
            if (const Result<ai::Answer> reply = m_player->choose(cursor, request)) {
                value = team.contains(cursor.mover(reply->move)) ? reply->value : -reply->value;
                best.nodes += reply->nodes;
            }
            cursor.undo();
            if (value > best.value) {
                best.move = move;
                best.value = value;
            }
        }
        return best;
    }

    Service m_service;
    Result<rules::Cursor> m_position;
    milliseconds m_overhead{30};
    std::unique_ptr<ai::Player> m_player;
    std::mutex m_saying;
    std::string m_pondered; // The command that began the pondering now under way.
    bool m_endless = false;
    std::atomic<bool> m_silent = false;
    std::jthread m_thinker; // Last, so that it is stopped before what it uses goes.
};

} // namespace

std::unique_ptr<Server> uciServer(Service service)
{
    return std::make_unique<UciServer>(std::move(service));
}

} // namespace tafla::engines
