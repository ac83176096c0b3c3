// best: the move that a computer opponent chooses.
#include "ai/Opponents.h"
#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "cli/commands/Commands.h"
#include "engines/Players.h"

#include <QJsonObject>

#include <cmath>

namespace tafla::cli {
namespace {

constexpr int deepestSearch = 120;

Message assessment(const ai::Answer& answer)
{
    if (!answer.proof)
        return Message("cli", "Value: %1, on a scale from -1 to 1.").with(std::round(100 * answer.value) / 100 + 0.0);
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
                     {"depth", answer.depth},
                     {"nodes", static_cast<qint64>(answer.nodes)}};
    if (answer.proof && answer.proof->kind == ai::Proof::Kind::Draw) {
        json["result"] = "draw";
    } else if (answer.proof) {
        json["result"] = answer.proof->kind == ai::Proof::Kind::Win ? "win" : "loss";
        json["plies"] = answer.proof->plies;
    }
    return json;
}

Result<ai::Answer> think(ai::Player& player, const rules::Cursor& cursor, const Arguments& arguments)
{
    ProgressLine progress;
    return player.choose(
        cursor, {.limits = {chosenTime(arguments), arguments.integer("--depth"), arguments.integer("--nodes")},
                 .seed = chosenSeed(arguments),
                 .progress = [&](const ai::Answer& answer) {
                     progress.show(Message("cli", "Depth %1: %2").with(answer.depth, cursor.text(answer.move)));
                 }});
}

Result<> chooseMove(const Arguments& arguments)
{
    const Result<rules::Cursor> cursor = chosenPosition(arguments);
    if (!cursor)
        return fail(cursor.error());
    const auto player = engines::makePlayer(arguments.text("--opponent", ai::defaultOpponent));
    if (!player)
        return fail(player.error());
    const Result<ai::Answer> answer = think(**player, *cursor, arguments);
    if (!answer)
        return fail(answer.error());

    if (arguments.has("--json")) {
        print(answerJson(*cursor, *answer));
        return {};
    }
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
                  .help = Message("cli", "random, easy, medium or strong, which is the default.")},
                 timeOption(),
                 {.name = "--depth",
                  .value = "N",
                  .help = Message("cli", "Look this many plies ahead, though never fewer than two."),
                  .range = {{1, deepestSearch}}},
                 {.name = "--nodes",
                  .value = "N",
                  .help = Message("cli", "Look at about this many positions. With --seed, the answer repeats exactly."),
                  .range = {{1, std::numeric_limits<std::int64_t>::max()}}}}),
            .example = "my-game.tafla --moves \"b2 a1\" --time 500",
            .run = chooseMove};
}

} // namespace tafla::cli
