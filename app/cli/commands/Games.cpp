// games: lists the bundled games.
#include "cli/Console.h"
#include "cli/Report.h"
#include "cli/commands/Commands.h"
#include "device/QtText.h"
#include "rules/Load.h"

namespace tafla::cli {
namespace {

Result<> listGames(const Arguments& arguments)
{
    Rows rows;
    QJsonArray games;
    for (const std::string& id : rules::bundledGames()) {
        const Result<rules::GamePtr> game = rules::openGame(id);
        if (!game)
            return fail(game.error());
        const Message name = Message::fromGame((*game)->description().name);
        rows.emplace_back(id, name.text());
        games.append(QJsonObject{{"id", QString::fromStdString(id)},
                                 {"name", toQString(name)},
                                 {"summary", toQString(Message::fromGame((*game)->description().summary))},
                                 {"seats", (*game)->seatCount()}});
    }
    if (arguments.has("--json"))
        print(QJsonObject{{"games", games}});
    else
        print(twoColumns(rows));
    return {};
}

} // namespace

Command gamesCommand()
{
    return {.name = "games",
            .summary = Message("cli", "List the bundled games."),
            .parameters = {jsonSwitch()},
            .run = listGames};
}

} // namespace tafla::cli
