// perft: counts move sequences.
#include "rules/Perft.h"

#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "cli/commands/Commands.h"

#include <QJsonObject>

namespace tafla::cli {
namespace {

constexpr int deepestPerft = 1000;

Result<> countSequences(const Arguments& arguments)
{
    const Result<rules::Cursor> cursor = chosenPosition(arguments);
    if (!cursor)
        return fail(cursor.error());
    const auto depth = static_cast<int>(*arguments.integer("DEPTH"));
    const std::uint64_t count = [&] {
        ProgressLine progress;
        return rules::perft(*cursor, depth, chosenThreads(arguments),
                            [&](int done, int parts) { progress.show(done, parts); });
    }();
    if (arguments.has("--json"))
        print(QJsonObject{{"depth", depth}, {"count", static_cast<qint64>(count)}});
    else
        print(std::to_string(count));
    return {};
}

} // namespace

Command perftCommand()
{
    return {.name = "perft",
            .summary = Message("cli", "Count the move sequences of a length, to test rules."),
            .parameters = withGame({{.name = "DEPTH",
                                     .help = Message("cli", "How many moves each sequence has."),
                                     .required = true,
                                     .range = {{0, deepestPerft}}}}),
            .example = "my-game.tafla 6",
            .run = countSequences};
}

} // namespace tafla::cli
