// convert: writes the games of a file in another format.
#include "base/Limits.h"
#include "cli/Console.h"
#include "cli/Records.h"
#include "cli/commands/Commands.h"

namespace tafla::cli {
namespace {

Result<> convertFile(const Arguments& arguments)
{
    const std::string out = arguments.text("OUT");
    const Result<record::Format> format = record::formatOf(out);
    const Result<ChosenGames> chosen = format ? chooseGames(arguments, "IN") : fail(format.error());
    if (!chosen)
        return fail(chosen.error());

    std::string text;
    std::vector<Message> losses;
    const Result<Message> broken = forEachGame(*chosen, [&](const record::Replayed& game, int number) -> Result<> {
        const Result<std::string> written = record::writeRecord(game.record, *format);
        if (!written)
            return fail(
                (chosen->count() == 1 ? written.error() : Message("cli", "Game %1: %2").with(number, written.error()))
                    .at(out));
        text += *written;
        addLosses(losses, *format, game.record);
        // Refuses at once, rather than after gigabytes.
        return text.size() > base::limits::recordBytes ? record::writeRecordFile(out, text) : Result<>();
    });
    if (!broken || text.empty())
        return fail(broken ? *broken : broken.error());
    if (!broken->empty() && !arguments.has("--skip-broken"))
        return fail(
            Message("cli", "%1\nNothing was written. Add --skip-broken to convert the other games.").with(*broken));
    if (Result<> written = record::writeRecordFile(out, text); !written)
        return written;
    if (!broken->empty())
        warn(*broken);
    for (const Message& loss : losses)
        warn(loss.at(out));
    return {};
}

} // namespace

Command convertCommand()
{
    return {
        .name = "convert",
        .summary = Message("cli", "Write the games in a file in another format, with their variations and notes."),
        .parameters = {recordFile("IN"),
                       {.name = "OUT",
                        .help = Message("cli", "The file to write: .pgn, .pdn, .sgf, .blksgf, .txt or .tafla-match."),
                        .required = true},
                       gameNumberOption(),
                       {.name = "--skip-broken", .help = Message("cli", "Leave out games that cannot be read.")}},
        .example = "friday.tafla-match friday.pgn",
        .run = convertFile};
}

} // namespace tafla::cli
