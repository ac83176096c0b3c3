#include "cli/GameOptions.h"

#include "record/Format.h"
#include "rules/Load.h"

#include <QRandomGenerator>
#include <QThread>

namespace tafla::cli {
namespace {

constexpr int mostThreads = 256;
constexpr std::chrono::milliseconds longestThought = std::chrono::hours(24);

} // namespace

std::vector<Parameter> withGame(std::vector<Parameter> own, bool gameRequired)
{
    own.insert(own.begin(), {.name = "GAME",
                             .help = Message("cli", "A bundled game's id, or the path of a .tafla file."),
                             .required = gameRequired});
    own.insert(
        own.end(),
        {setOption(),
         {.name = "--position", .value = "TEXT", .help = Message("cli", "Begin here, as \"show\" writes a position.")},
         {.name = "--moves", .value = "MOVES", .help = Message("cli", "Play these first, with spaces between them.")},
         seedOption(Message("cli", "Makes whatever is random repeat.")),
         {.name = "--threads",
          .value = "N",
          .help = Message("cli", "The most cores to use. 0, the default, is all of them."),
          .range = {{0, mostThreads}}},
         jsonSwitch()});
    return own;
}

Parameter seedOption(Message help)
{
    return {.name = "--seed",
            .value = "N",
            .help = std::move(help),
            .range = {{0, std::numeric_limits<std::int64_t>::max()}}};
}

Parameter setOption()
{
    return {.name = "--set",
            .value = "OPTION=VALUE",
            .help = Message("cli", "Change one of the game's options, which \"check\" lists. Repeatable."),
            .repeatable = true,
            .wellFormed = [](std::string_view text) { return splitPair(text, '=').has_value(); }};
}

Parameter timeOption()
{
    return {.name = "--time",
            .value = "MS",
            .help = Message("cli", "How many milliseconds the computer may think about a move."),
            .range = {{0, longestThought.count()}}};
}

rules::Options chosenOptions(const Arguments& arguments)
{
    rules::Options options;
    for (const std::string& each : arguments.all("--set")) {
        const auto [name, value] = *splitPair(each, '=');
        options[name] = value;
    }
    return options;
}

Result<rules::Cursor> chosenPosition(const Arguments& arguments)
{
    const Result<rules::GamePtr> game = rules::openGame(arguments.text("GAME"), chosenOptions(arguments));
    if (!game)
        return fail(game.error());
    return rules::Cursor::open(*game, arguments.text("--position"), arguments.text("--moves"));
}

std::uint64_t chosenSeed(const Arguments& arguments)
{
    return arguments.integer("--seed").value_or(QRandomGenerator::system()->generate());
}

int chosenThreads(const Arguments& arguments)
{
    const auto threads = static_cast<int>(arguments.integer("--threads").value_or(0));
    return threads > 0 ? threads : QThread::idealThreadCount();
}

std::optional<std::chrono::milliseconds> chosenTime(const Arguments& arguments)
{
    const std::optional<std::int64_t> time = arguments.integer("--time");
    return time ? std::optional(std::chrono::milliseconds(*time)) : std::nullopt;
}

bool isForeignRecordName(const std::filesystem::path& path)
{
    const Result<record::Format> format = record::formatOf(path);
    return format && *format != record::Format::Match && *format != record::Format::Transcript;
}

Message recordMisuse(const Arguments& arguments)
{
    if (!isForeignRecordName(arguments.text("--record")))
        return {};
    return Message("cli", "--record keeps a .tafla-match file. The command convert makes other formats from it.");
}

} // namespace tafla::cli
