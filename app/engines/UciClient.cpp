// Asks a UCI engine for moves.
#include "engines/Client.h"
#include "engines/Trail.h"
#include "engines/Uci.h"

namespace tafla::engines {
namespace {

void noteInfo(const UciLine& info, ai::Answer& answer)
{
    if (info.has("string") || info.number("multipv").value_or(1) != 1)
        return;
    constexpr std::int64_t farthest = 10'000;
    answer.depth = static_cast<int>(std::clamp<std::int64_t>(info.number("depth").value_or(answer.depth), 0, farthest));
    answer.nodes = info.number("nodes").value_or(answer.nodes);
    if (const auto centipawns = info.number("cp")) {
        answer.value = valueOfCentipawns(static_cast<double>(*centipawns));
        answer.proof.reset();
    } else if (const auto mate = info.number("mate")) {
        const auto moves = static_cast<int>(std::clamp(*mate, -farthest, farthest));
        answer.value = moves > 0 ? 1 : -1;
        answer.proof =
            moves > 0 ? ai::Proof{ai::Proof::Kind::Win, 2 * moves - 1} : ai::Proof{ai::Proof::Kind::Loss, -2 * moves};
    }
}

/// As many of the moves as can be played.
std::vector<rules::Move> legalStartOf(std::string_view moves, rules::Cursor cursor)
{
    std::vector<rules::Move> line;
    for (const std::string& text : cursor.runner().splitMoves(moves)) {
        const Result<rules::Move> move = cursor.parse(text);
        if (!move)
            break;
        line.push_back(*move);
        cursor.play(*move);
    }
    return line;
}

std::string goCommand(const ai::Limits& limits)
{
    std::string go = "go";
    if (limits.time) // Some engines take 0 for no limit.
        go += " movetime " + std::to_string(std::max<std::int64_t>(limits.time->count(), 1));
    if (limits.depth)
        go += " depth " + std::to_string(*limits.depth);
    if (limits.nodes)
        go += " nodes " + std::to_string(*limits.nodes);
    return go;
}

class UciClient final : public Client {
public:
    explicit UciClient(Process& process) : m_process(process) {}

    Result<> greet(const Launch& launch, const Deadline& deadline) override
    {
        std::vector<std::string> offered;
        const auto greeted = ask("uci", "uciok", deadline, [&](const UciLine& line) {
            if (line.command() == "option")
                offered.push_back(line.between("name", "type"));
        });
        if (!greeted)
            return fail(greeted.error());

        const auto find = [&](const std::string& name) {
            return std::ranges::find(offered, base::lowerCase(name), base::lowerCase);
        };
        for (const auto& [name, value] : launch.options) {
            const auto option = find(name);
            if (option == offered.end())
                return fail(Message("engines", "It has no option \"%1\". It offers: %2.")
                                .with(base::excerpt(name), base::excerpt(base::joined(offered), 500)));
            // A rating alone would be ignored without a word.
            const bool limits = *option == "UCI_Elo" && find("UCI_LimitStrength") != offered.end();
            std::string lines = limits ? "setoption name UCI_LimitStrength value true\n" : "";
            lines.append("setoption name ").append(*option).append(value.empty() ? "" : " value ").append(value);
            if (Result<> sent = m_process.send(lines, deadline); !sent)
                return sent;
        }
        const auto ready = ask("isready", "readyok", deadline);
        return ready ? Result<>() : fail(ready.error());
    }

    Result<ai::Answer> think(const rules::Cursor& cursor, const ai::Request& request, const Deadline& deadline) override
    {
        if (!m_trail.follow(cursor)) {
            if (const auto ready = ask("ucinewgame\nisready", "readyok", deadline); !ready)
                return fail(ready.error());
        }
        ai::Answer answer;
        std::string expected;
        const auto last =
            ask(positionCommand() + '\n' + goCommand(request.limits), "bestmove", deadline, [&](const UciLine& line) {
                if (line.command() != "info")
                    return;
                noteInfo(line, answer);
                if (line.has("pv") && line.number("multipv").value_or(1) == 1)
                    expected = line.between("pv", "string");
                if (request.progress && line.has("pv"))
                    report(cursor, line.word("pv"), answer, request);
            });
        if (!last)
            return fail(last.error());
        const Result<rules::Move> move = legalMove(cursor, request.seat, UciLine(*last).word("bestmove"));
        if (!move)
            return fail(move.error());
        answer.move = *move;
        answer.line = legalStartOf(expected, cursor);
        if (!answer.line.empty() && answer.line.front() != answer.move)
            answer.line.clear();
        return answer;
    }

private:
    static void report(const rules::Cursor& cursor, std::string_view text, ai::Answer answer,
                       const ai::Request& request)
    {
        if (const Result<rules::Move> move = legalMove(cursor, request.seat, text)) {
            answer.move = *move;
            request.progress(answer);
        }
    }

    std::string positionCommand() const
    {
        const std::string position = m_trail.position();
        std::string command = position.empty() ? "position startpos" : "position fen " + position;
        command += m_trail.steps().empty() ? "" : " moves";
        for (const Trail::Step& step : m_trail.steps())
            command += ' ' + step.move;
        return command;
    }

    /// The line that begins with `last`. `heard` is told those before it.
    Result<std::string> ask(std::string_view lines, std::string_view last, const Deadline& deadline,
                            const std::function<void(const UciLine&)>& heard = {})
    {
        if (const Result<> sent = m_process.send(lines, deadline); !sent)
            return fail(sent.error());
        for (;;) {
            Result<std::string> text = m_process.receive(deadline);
            if (!text)
                return text;
            const UciLine line(*text);
            if (line.command() == last)
                return text;
            if (heard)
                heard(line);
        }
    }

    Process& m_process;
    Trail m_trail;
};

} // namespace

std::unique_ptr<Client> uciClient(Process& process)
{
    return std::make_unique<UciClient>(process);
}

} // namespace tafla::engines
