// show: a position and its legal moves.
#include "base/Text.h"
#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "cli/Report.h"
#include "cli/commands/Commands.h"

namespace tafla::cli {
namespace {

constexpr std::size_t mostMovesListed = 400;

void printPosition(const rules::Cursor& cursor)
{
    const BoardText text = boardTextOf(cursor.game());
    const board::Position position = cursor.view();
    print(text.describe(position) + standing(cursor));

    const std::vector<std::string> moves = moveTexts(cursor);
    if (moves.size() > mostMovesListed)
        print(Message("cli", "Moves: %1 in all, which --json lists.").with(moves.size()));
    else if (!moves.empty())
        print(wrapped(Message("cli", "Moves: %1").with(base::joined(moves, " ")).text()));
    print(Message("cli", "Position: %1").with(cursor.positionText()));
}

Result<> showPosition(const Arguments& arguments)
{
    const Result<rules::Cursor> cursor = chosenPosition(arguments);
    if (!cursor)
        return fail(cursor.error());
    if (arguments.has("--json"))
        print(record::positionJson(*cursor));
    else
        printPosition(*cursor);
    return {};
}

} // namespace

Command showCommand()
{
    return {.name = "show",
            .summary = Message("cli", "Draw a position, and list its legal moves."),
            .parameters = withGame({}),
            .example = "my-game.tafla --moves \"b2 a1\"",
            .run = showPosition};
}

} // namespace tafla::cli
