// Asks a GTP engine for moves. The engine keeps a board of its own, which has to be kept in step with ours.
#include "base/Text.h"
#include "engines/Client.h"
#include "engines/Dialect.h"
#include "engines/Players.h"
#include "engines/Trail.h"

#include <algorithm>
#include <set>

namespace tafla::engines {
namespace {

class GtpClient final : public Client {
public:
    explicit GtpClient(Process& process) : m_process(process) {}

    Result<> greet(const Launch& launch, const Deadline& deadline) override
    {
        const Result<Reply> listed = ask("list_commands", deadline);
        if (!listed)
            return fail(listed.error());
        for (const std::string_view command : base::split(listed->accepted ? listed->text : std::string_view()))
            m_commands.emplace(command);
        for (const auto& [name, value] : launch.options) {
            if (Result<> set = insist(std::string(name).append(" ").append(value), deadline); !set)
                return set;
        }
        return {};
    }

    Result<ai::Answer> think(const rules::Cursor& cursor, const ai::Request& request, const Deadline& deadline) override
    {
        const Dialect dialect(cursor.game());
        if (const Result<> told = catchUp(cursor, dialect, deadline); !told)
            return fail(told.error());
        if (const Result<> timed = setTime(request.limits, deadline); !timed)
            return fail(timed.error());
        const std::string command = "genmove " + dialect.colour(request.seat);
        const Result<Reply> reply = ask(command, deadline);
        if (!reply || !reply->accepted)
            return fail(reply ? refusal(command, *reply) : reply.error());
        const std::string text = dialect.fromWire(reply->text);
        if (text == "resign")
            return fail(resignation());
        const Result<rules::Move> move = legalMove(cursor, request.seat, text);
        if (!move)
            return fail(move.error());

        rules::Cursor after = cursor;
        after.play(*move);
        m_trail.follow(after);
        m_told = m_trail.steps().size();
        return ai::Answer{.move = *move};
    }

private:
    struct Reply {
        bool accepted = false;
        std::string text;
    };

    static Message refusal(const std::string& command, const Reply& reply)
    {
        return Message("engines", "It refused \"%1\": %2").with(base::excerpt(command), base::excerpt(reply.text, 200));
    }

    Result<Reply> ask(const std::string& command, const Deadline& deadline)
    {
        if (const Result<> sent = m_process.send(command, deadline); !sent)
            return fail(sent.error());
        for (std::optional<Reply> reply;;) {
            const Result<std::string> line = m_process.receive(deadline);
            if (!line)
                return fail(line.error());
            if (reply && line->empty())
                return Reply{reply->accepted, std::string(base::trimmed(reply->text))};
            if (reply)
                reply->text += '\n' + *line;
            else if (line->starts_with('=') || line->starts_with('?')) // Anything before that is a banner.
                reply = {line->front() == '=', line->substr(1)};
        }
    }

    Result<> insist(const std::string& command, const Deadline& deadline)
    {
        const Result<Reply> reply = ask(command, deadline);
        if (reply && reply->accepted)
            return {};
        return fail(reply ? refusal(command, *reply) : reply.error());
    }

    /// For a command that the engine may refuse.
    Result<> suggest(const std::string& command, const Deadline& deadline)
    {
        const Result<Reply> reply = ask(command, deadline);
        return reply ? Result<>() : fail(reply.error());
    }

    Result<> catchUp(const rules::Cursor& cursor, const Dialect& dialect, const Deadline& deadline)
    {
        if (!m_trail.follow(cursor)) {
            m_told = 0;
            m_seconds = 0;
            if (Result<> begun = beginGame(cursor.game(), dialect, deadline); !begun)
                return begun;
        }
        for (; m_told < m_trail.steps().size(); ++m_told) {
            const Trail::Step& step = m_trail.steps()[m_told];
            const std::string command = "play " + dialect.colour(step.seat) + ' ' + dialect.toWire(step.move);
            // Some Reversi engines skip a forced pass by themselves.
            if (Result<> told = step.move == "pass" ? suggest(command, deadline) : insist(command, deadline); !told)
                return told;
        }
        return {};
    }

    Result<> beginGame(const rules::Game& game, const Dialect& dialect, const Deadline& deadline)
    {
        for (const std::string& name : m_commands.contains("set_game") ? gtpNames(game) : std::vector<std::string>()) {
            const Result<Reply> reply = ask("set_game " + name, deadline);
            if (!reply)
                return fail(reply.error());
            if (reply->accepted)
                break;
        }
        std::vector<std::string> commands;
        if (const rules::Option* size = findOption(game, "size"))
            commands.push_back("boardsize " + size->text());
        if (const rules::Option* komi = findOption(game, "komi"))
            commands.push_back("komi " + komi->text());
        for (const auto& [name, value] :
             m_commands.contains("tafla-set") ? game.description().chosenOptions() : rules::Options())
            commands.push_back(std::string("tafla-set ").append(name).append(" ").append(value));
        commands.emplace_back("clear_board");
        if (Result<> arranged = addPosition(dialect, commands); !arranged)
            return arranged;
        for (const std::string& command : commands) {
            if (Result<> done = insist(command, deadline); !done)
                return done;
        }
        return {};
    }

    /// GTP has no way to give a position, but stones can be played one by one onto an empty board.
    Result<> addPosition(const Dialect& dialect, std::vector<std::string>& commands) const
    {
        const std::string text = m_trail.position();
        if (text.empty())
            return {};
        if (m_commands.contains("tafla-position")) {
            commands.push_back("tafla-position " + text);
            return {};
        }
        const rules::Game& game = m_trail.origin().game();
        const board::Position empty = rules::Cursor(m_trail.origin().sharedGame()).view();
        if (game.appearance().pieces.size() != 1 || !std::ranges::all_of(empty.piles, &board::Pile::empty))
            return fail(
                Message("engines", "GTP cannot set up a position of this game. Give the moves that lead to it."));
        const board::Position position = m_trail.origin().view();
        for (int index = 0; index < game.board().cellCount(); ++index) {
            if (const board::Site site(index); !position[site].empty())
                commands.push_back("play " + dialect.colour(position[site].top().owner) + ' '
                                   + dialect.toWire(game.board()[site].name));
        }
        return {};
    }

    /// GTP counts whole seconds, and knows no other limit.
    Result<> setTime(const ai::Limits& limits, const Deadline& deadline)
    {
        if (m_commands.contains("tafla-limits"))
            return insist("tafla-limits " + std::to_string(limits.time ? std::max<long>(limits.time->count(), 1) : 0)
                              + ' ' + std::to_string(limits.depth.value_or(0)) + ' '
                              + std::to_string(limits.nodes.value_or(0)),
                          deadline);
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(limits.time.value_or(std::chrono::seconds(1)));
        const std::int64_t wanted = std::max<std::int64_t>(seconds.count(), 1);
        if (!m_commands.contains("time_settings") || std::exchange(m_seconds, wanted) == wanted)
            return {};
        return suggest("time_settings 0 " + std::to_string(wanted) + " 1", deadline);
    }

    Process& m_process;
    std::set<std::string> m_commands;
    Trail m_trail;
    std::size_t m_told = 0; // How many of the trail's steps the engine knows.
    std::int64_t m_seconds = 0;
};

} // namespace

std::unique_ptr<Client> gtpClient(Process& process)
{
    return std::make_unique<GtpClient>(process);
}

} // namespace tafla::engines
