// solve: the exact result of each position that standard input gives.
#include "ai/solver/Solver.h"
#include "base/Text.h"
#include "base/TextFile.h"
#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "cli/Keyboard.h"
#include "cli/commands/Commands.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cstdio>

namespace tafla::cli {
namespace {

using ai::solver::Solver;

constexpr std::size_t longestQuestion = std::size_t{1} << 20;
constexpr std::int64_t mostMebibytes = 1 << 20;

/// Lines of standard input as they arrive, empty ones too, whatever their line ends and byte-order mark.
class QuestionReader {
public:
    /// No line at the end of the input.
    Result<std::optional<std::string>> next()
    {
        ++m_number;
        std::string bytes;
        for (int byte = std::getchar(); byte != EOF; byte = std::getchar()) {
            // Without its zeros, UTF-16 reads as ASCII.
            if (byte == '\0' || (std::exchange(m_afterReturn, byte == '\r') && byte == '\n'))
                continue;
            if (byte == '\n' || byte == '\r')
                return decoded(bytes);
            if (bytes.size() == longestQuestion)
                return fail(Message("cli", "The line is longer than the limit of 1 MiB."));
            bytes += static_cast<char>(byte);
        }
        return bytes.empty() ? std::optional<std::string>() : decoded(bytes);
    }

    int number() const { return m_number; }

private:
    static std::optional<std::string> decoded(std::string_view bytes)
    {
        return base::decodeText(
            std::string(bytes.substr(bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ? 2 : 0)));
    }

    int m_number = 0;
    bool m_afterReturn = false;
};

std::string resultWord(ai::Proof value)
{
    return value.kind == ai::Proof::Kind::Win ? "win" : value.kind == ai::Proof::Kind::Loss ? "loss" : "draw";
}

/// Programs read this, so it is never translated.
std::string valueText(ai::Proof value)
{
    return resultWord(value) + (value.kind == ai::Proof::Kind::Draw ? "" : ' ' + std::to_string(value.plies));
}

QJsonObject valueJson(ai::Proof value, const rules::Cursor& cursor, std::optional<rules::Move> move)
{
    QJsonObject json{{"result", QString::fromStdString(resultWord(value))}};
    if (value.kind != ai::Proof::Kind::Draw)
        json["plies"] = value.plies;
    if (move)
        json["move"] = QString::fromStdString(cursor.text(*move));
    return json;
}

/// Shows its progress until it is destroyed, which has to be before the answer is printed.
class ShownJob {
public:
    explicit ShownJob(const Arguments& arguments)
        : m_job{.time = chosenTime(arguments), .progress = [this](const ai::solver::Progress& progress) {
                    m_line.show(Message("cli", "Positions: %1. Memory: %2 MiB. No forced win by ply %3.")
                                    .with(progress.positions, progress.memoryBytes >> 20, progress.plies));
                }}
    {
    }

    const ai::solver::Job& job() const { return m_job; }

private:
    ProgressLine m_line;
    ai::solver::Job m_job;
};

Result<> answerForEachMove(Solver& solver, const rules::Cursor& cursor, const Arguments& arguments)
{
    const auto values = solver.solveMoves(cursor, ShownJob(arguments).job());
    if (!values)
        return fail(values.error());
    QJsonArray moves;
    std::vector<std::string> parts;
    for (const ai::solver::MoveValue& each : *values) {
        moves.append(valueJson(each.value, cursor, each.move));
        parts.push_back(cursor.text(each.move) + ": " + valueText(each.value));
    }
    QJsonObject json = moves.first().toObject();
    json["moves"] = moves;
    if (arguments.has("--json"))
        print(json);
    else
        print(base::joined(parts, "; "));
    return {};
}

Result<> answerQuestion(Solver& solver, rules::Cursor cursor, std::string_view moves, const Arguments& arguments)
{
    if (Result<> played = cursor.playAll(moves); !played)
        return played;
    if (arguments.has("--all") && !cursor.outcome().over)
        return answerForEachMove(solver, cursor, arguments);
    const Result<ai::solver::Solution> solution = arguments.has("--best") || arguments.has("--json")
                                                      ? solver.solve(cursor, ShownJob(arguments).job())
                                                      : [&]() -> Result<ai::solver::Solution> {
        const Result<ai::Proof> value = solver.value(cursor, ShownJob(arguments).job());
        if (!value)
            return fail(value.error());
        return ai::solver::Solution{.value = *value};
    }();
    if (!solution)
        return fail(solution.error());
    if (arguments.has("--json"))
        print(valueJson(solution->value, cursor, solution->best));
    else
        print(valueText(solution->value) + (solution->best ? ' ' + cursor.text(*solution->best) : ""));
    return {};
}

Result<> solveLines(const Arguments& arguments)
{
    const Result<rules::Cursor> start = chosenPosition(arguments);
    if (!start)
        return fail(start.error());
    if (const Message why = ai::solver::whyUnsolvable(start->game()); !why.empty())
        return fail(why.at(arguments.text("GAME")));
    if (Keyboard::isInteractive())
        warn(Message("cli", "Type some moves, or none, and press Enter. Ctrl-D ends."));

    const std::optional<std::int64_t> mebibytes = arguments.integer("--memory");
    Solver solver(mebibytes ? static_cast<std::size_t>(*mebibytes) << 20 : Solver::usualMemory);
    QuestionReader reader;
    while (!outputError()) {
        const Result<std::optional<std::string>> line = reader.next();
        if (line && !*line)
            break;
        const Result<> answered = line ? answerQuestion(solver, *start, **line, arguments) : fail(line.error());
        if (answered)
            continue;
        const Message why = Message("cli", "Standard input, line %1: %2").with(reader.number(), answered.error());
        // A person can try again, but a program would take the next answer for this line's.
        if (!line || !Keyboard::isInteractive())
            return fail(why);
        warn(why);
    }
    return {};
}

} // namespace

Command solveCommand()
{
    Parameter time = timeOption();
    time.help = Message(
        "cli",
        "Give up on a line after this many milliseconds. The default is a minute, and no limit in a game of lines.");
    return {.name = "solve",
            .summary = Message("cli", "Find the exact result after each line of moves on standard input."),
            .parameters =
                withGame({{.name = "--best", .help = Message("cli", "Add a best move to each answer.")},
                          {.name = "--all", .help = Message("cli", "Give the result of every move, the best first.")},
                          {.name = "--memory",
                           .value = "MIB",
                           .help = Message("cli", "The most memory to use. The default is 512."),
                           .range = {{Solver::leastMemory >> 20, mostMebibytes}}},
                          time}),
            .example = "tic-tac-toe --best",
            .run = solveLines};
}

} // namespace tafla::cli
