// best: the move that a computer opponent chooses.
#include "ai/Opponents.h"
#include "base/Text.h"
#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "cli/commands/Commands.h"
#include "engines/Players.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>

namespace tafla::cli {
namespace {

std::vector<std::string> lineText(rules::Cursor cursor, const ai::Answer& answer)
{
    std::vector<std::string> texts;
    for (const rules::Move move : answer.line) {
        texts.push_back(cursor.text(move));
        cursor.play(move);
    }
    return texts;
}

double hundredths(double number)
{
    return std::round(100 * number) / 100 + 0.0;
}

Message assessment(const ai::Answer& answer)
{
    if (!answer.proof)
        return Message("cli", "Chance of winning: %1 in 100.").with(std::lround(100 * answer.winningChance()));
    switch (answer.proof->kind) {
    case ai::Proof::Kind::Win: return Message("cli", "A certain win. Plies to go: %1.").with(answer.proof->plies);
    case ai::Proof::Kind::Loss:
        return Message("cli", "A loss against the best play. Plies to go: %1.").with(answer.proof->plies);
    case ai::Proof::Kind::Draw: break;
    }
    return Message("cli", "A draw with the best play.");
}

QJsonObject answerJson(const rules::Cursor& cursor, const ai::Answer& answer)
{
    QJsonObject json{{"move", QString::fromStdString(cursor.text(answer.move))},
                     {"value", answer.value},
                     {"chance", answer.winningChance()},
                     {"depth", answer.depth},
                     {"nodes", static_cast<qint64>(answer.nodes)}};
    QJsonArray line;
    for (const std::string& move : lineText(cursor, answer))
        line.append(QString::fromStdString(move));
    json["line"] = line;
    if (answer.proof && answer.proof->kind == ai::Proof::Kind::Draw) {
        json["result"] = "draw";
    } else if (answer.proof) {
        json["result"] = answer.proof->kind == ai::Proof::Kind::Win ? "win" : "loss";
        json["plies"] = answer.proof->plies;
    }
    return json;
}

/// The position's value for the seat to move, before any search.
struct Terms {
    std::shared_ptr<const ai::Features> features;
    ai::Valuation valuation;
};

Result<Terms> termsOf(const rules::Cursor& cursor, std::string_view opponent)
{
    const Result<ai::Design> design = ai::designOf(opponent);
    const Result<ai::Weights> weights = design ? ai::weightsOf(*design, cursor.sharedGame()) : fail(design.error());
    if (!weights)
        return fail(weights.error());
    const std::shared_ptr<const ai::Features> features = ai::Features::of(cursor.sharedGame());
    return Terms{features, features->explain(cursor, cursor.view().toMove, *weights)};
}

QJsonArray termsJson(const Terms& terms)
{
    QJsonArray json;
    for (std::size_t index = 0; index < terms.valuation.terms.size(); ++index) {
        const ai::Term& term = terms.valuation.terms[index];
        json.append(QJsonObject{{"id", QString::fromStdString(terms.features->list()[index].id)},
                                {"ours", term.ours},
                                {"theirs", term.theirs},
                                {"weight", term.weight},
                                {"points", term.points()}});
    }
    return json;
}

void printTerms(const Terms& terms)
{
    Rows rows;
    for (std::size_t index = 0; index < terms.valuation.terms.size(); ++index) {
        const ai::Term& term = terms.valuation.terms[index];
        rows.emplace_back(terms.features->list()[index].id,
                          Message("cli", "%1 × (%2 − %3) = %4")
                              .with(hundredths(term.weight), hundredths(term.ours), hundredths(term.theirs),
                                    std::lround(term.points()))
                              .text());
    }
    print(Message("cli", "Each feature's weight × (the mover's amount − the rival's):"));
    print(twoColumns(rows));
    print(Message("cli", "Points in all: %1.").with(std::lround(terms.valuation.points)));
}

/// A budget of depth or positions is for answers that repeat, which several threads would spoil.
int threadsToThink(const Arguments& arguments)
{
    const bool repeats = (arguments.has("--depth") || arguments.has("--nodes")) && !arguments.has("--threads");
    return repeats ? 1 : chosenThreads(arguments);
}

Result<ai::Answer> think(ai::Player& player, const rules::Cursor& cursor, const Arguments& arguments)
{
    ProgressLine progress;
    return player.choose(
        cursor, {.limits = {chosenTime(arguments), arguments.integer("--depth"), arguments.integer("--nodes")},
                 .seed = chosenSeed(arguments),
                 .progress =
                     [&](const ai::Answer& answer) {
                         progress.show(Message("cli", "Depth %1: %2").with(answer.depth, cursor.text(answer.move)));
                     },
                 .threads = threadsToThink(arguments)});
}

Result<> chooseMove(const Arguments& arguments)
{
    const Result<rules::Cursor> cursor = chosenPosition(arguments);
    if (!cursor)
        return fail(cursor.error());
    const std::string opponent = arguments.text("--opponent", ai::defaultOpponent);
    const auto player = engines::makePlayer(opponent);
    if (!player)
        return fail(player.error());
    const Result<Terms> terms = arguments.has("--terms") ? termsOf(*cursor, opponent) : Terms();
    if (!terms)
        return fail(terms.error());
    const Result<ai::Answer> answer = think(**player, *cursor, arguments);
    if (!answer)
        return fail(answer.error());

    if (arguments.has("--json")) {
        QJsonObject json = answerJson(*cursor, *answer);
        if (terms->features)
            json["terms"] = termsJson(*terms);
        print(json);
        return {};
    }
    if (terms->features)
        printTerms(*terms);
    if (answer->line.size() > 1)
        print(Message("cli", "Expected play: %1").with(base::joined(lineText(*cursor, *answer), " ")));
    if (answer->depth > 0)
        print(Message("cli", "%1 Depth: %2. Positions: %3.").with(assessment(*answer), answer->depth, answer->nodes));
    print(cursor->text(answer->move));
    return {};
}

} // namespace

Command bestCommand()
{
    return {.name = "best",
            .summary = Message("cli", "Let the computer choose a move."),
            .parameters = withGame(
                {{.name = "--opponent",
                  .value = "OPP",
                  .help = Message("cli", "random, easy, medium, strong (the default) or an opponent file.")},
                 timeOption(),
                 {.name = "--depth",
                  .value = "N",
                  .help = Message("cli", "Look this many plies ahead, and then follow captures."),
                  .range = {{1, ai::longestLine}}},
                 {.name = "--nodes",
                  .value = "N",
                  .help = Message("cli", "Look at about this many positions. With --seed, the answer repeats exactly."),
                  .range = {{1, std::numeric_limits<std::int64_t>::max()}}},
                 {.name = "--terms", .help = Message("cli", "Show the position's value, feature by feature.")}}),
            .example = "my-game.tafla --moves \"b2 a1\" --time 500",
            .run = chooseMove};
}

} // namespace tafla::cli
