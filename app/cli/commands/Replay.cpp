// replay: plays a record again under its rules.
#include "base/Text.h"
#include "cli/Console.h"
#include "cli/Report.h"
#include "cli/commands/Commands.h"
#include "record/MatchFile.h"

namespace tafla::cli {
namespace {

/// Where nobody may pass by choice, a pass only shows that a seat was skipped, and records do not count it.
int countedPlies(rules::Cursor cursor, const std::vector<std::string>& moves)
{
    constexpr std::string_view pass = "pass";
    int plies = cursor.ply();
    if (rules::Cursor(cursor.sharedGame()).parse(pass))
        return plies;
    while (cursor.ply() > 0) {
        cursor.undo();
        plies -= moves[cursor.ply()] == pass && cursor.moves().size() == 1 ? 1 : 0;
    }
    return plies;
}

Result<> replayFile(const Arguments& arguments)
{
    const Result<record::Record> record = record::readMatchFile(arguments.text("FILE"));
    if (!record)
        return fail(record.error());
    const Result<rules::Cursor> cursor = record::replay(*record);
    if (!cursor)
        return fail(cursor.error());
    std::vector<std::string> moves;
    for (const record::MoveTree::NodeId node : record->tree.lineTo(record->current))
        moves.push_back(record->tree[node].move);

    const rules::Description& game = cursor->game().description();
    const int plies = countedPlies(*cursor, moves);
    if (arguments.has("--json")) {
        const rules::Outcome outcome = record::outcomeOf(*record, *cursor);
        const QJsonObject json{{"game", QString::fromStdString(game.id)},
                               {"plies", plies},
                               {"position", QString::fromStdString(cursor->positionText())},
                               {"moves", toJson(moves)},
                               {"over", outcome.over},
                               {"winners", toJson(outcome.winners)}};
        print(QJsonObject{{"games", QJsonArray{json}}});
        return {};
    }
    const BoardText text = boardTextOf(cursor->game());
    print(Message("cli", "%1. Plies: %2.").with(base::excerpt(Message::fromGame(game.name).text()), plies));
    print(wrapped(base::joined(moves, " ")) + "\n\n" + text.describe(cursor->view()) + standing(*record, *cursor));
    return {};
}

} // namespace

Command replayCommand()
{
    return {.name = "replay",
            .summary = Message("cli", "Check a saved match against its rules, and show how it stands."),
            .parameters = {{.name = "FILE", .help = Message("cli", "A .tafla-match file."), .required = true},
                           jsonSwitch()},
            .example = "friday.tafla-match",
            .run = replayFile};
}

} // namespace tafla::cli
