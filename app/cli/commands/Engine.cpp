// engine: speaks UCI or GTP on standard input and output.
#include "ai/Opponents.h"
#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "cli/Report.h"
#include "cli/Studying.h"
#include "cli/commands/Commands.h"
#include "engines/Server.h"

#include <cstdio>

namespace tafla::cli {
namespace {

/// Nothing at the end of the input. What is beyond any real command's length is dropped.
std::optional<std::string> nextCommand()
{
    constexpr std::size_t longestCommand = std::size_t{1} << 20;
    std::string line;
    for (int sign = std::getchar(); sign != '\n'; sign = std::getchar()) {
        if (sign == EOF)
            return line.empty() ? std::nullopt : std::optional(line);
        if (line.size() < longestCommand && (sign >= ' ' || sign == '\t'))
            line += static_cast<char>(sign);
    }
    return line;
}

Result<> serveEngine(const Arguments& arguments)
{
    const Result<rules::Cursor> start = chosenPosition(arguments);
    if (!start)
        return fail(start.error());
    const auto server = engines::makeServer(
        {.start = *start,
         .opponent = arguments.text("--opponent", ai::defaultOpponent),
         .limits = chosenLimits(arguments).value_or(ai::Limits()),
         .seed = chosenSeed(arguments),
         // Programs that run engines expect one core unless they ask for more.
         .threads = arguments.has("--threads") ? chosenThreads(arguments) : 1,
         .version = TAFLA_VERSION,
         .say = [](std::string_view text) { print(text); },
         .draw =
             [](const rules::Cursor& cursor) {
                 return BoardText{cursor.game().board(), cursor.game().appearance()}.describe(cursor.view());
             }});
    if (!server)
        return fail(server.error());
    while (const std::optional<std::string> line = nextCommand()) {
        if (!(*server)->hear(*line))
            break;
    }
    (*server)->finish();
    return {};
}

} // namespace

Command engineCommand()
{
    return {
        .name = "engine",
        .summary = Message("cli", "Be a UCI or GTP engine for other programs."),
        .parameters = withGame(withLimits(
            {{.name = "--opponent",
              .value = "OPP",
              .help = Message("cli", "random, easy, medium, an opponent file, or strong, which is the default.")}})),
        .example = "go --set size=9 --time 1000",
        .run = serveEngine};
}

} // namespace tafla::cli
