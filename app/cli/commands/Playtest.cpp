// playtest: many games by computer, and what they say about the rules.
#include "base/Text.h"
#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "cli/PlaytestOutput.h"
#include "cli/Studying.h"
#include "cli/commands/Commands.h"
#include "rules/Load.h"
#include "study/Export.h"

namespace tafla::cli {
namespace {

bool namesSeatAndOpponent(std::string_view text)
{
    const auto pair = splitPair(text, '=');
    return pair && (pair->first == "all" || base::parseInteger(pair->first));
}

Result<study::PlaytestPlan> playtestPlan(const Arguments& arguments, int seats)
{
    study::PlaytestPlan plan{.games = arguments.integer("--games"),
                             .limits = chosenLimits(arguments),
                             .randomPlies = static_cast<int>(arguments.integer("--random-plies").value_or(0)),
                             .mostPlies = arguments.integer("--max-plies"),
                             .skillGames = arguments.integer("--skill-games")};
    for (const std::string& text : arguments.all("--seat")) {
        const auto [which, opponent] = *splitPair(text, '=');
        const std::optional<std::int64_t> number = base::parseInteger(which);
        if (number && (*number < 1 || *number > seats))
            return fail(Message("cli", "--seat %1 names no seat of this game, whose seats go from 1 to %2.")
                            .with(base::excerpt(text), seats));
        const Result<study::Contestant> contestant = chosenContestant(arguments, opponent);
        if (!contestant)
            return fail(contestant.error());
        (number ? plan.seats[board::Seat::fromNumber(static_cast<int>(*number))] : plan.others.emplace()) = *contestant;
    }
    return plan;
}

/// None, for a playtest of one game.
Result<std::vector<study::Version>> chosenVersions(const Arguments& arguments, const rules::Cursor& start)
{
    std::vector<study::Version> versions;
    if (arguments.has("--sweep")) {
        const std::string text = arguments.text("--sweep");
        const auto [option, values] = splitPair(text, '=').value_or(std::pair(text, std::string()));
        Result<std::vector<study::Version>> swept = study::sweep(start.game(), option, values);
        if (!swept)
            return swept;
        versions = std::move(*swept);
    } else if (arguments.has("--against")) {
        versions.push_back({base::excerpt(arguments.text("GAME")), start});
    }
    for (const std::string& other : arguments.all("--against")) {
        const Result<rules::GamePtr> game = rules::openGame(other, chosenOptions(arguments));
        if (!game)
            return fail(game.error());
        versions.push_back({base::excerpt(other), rules::Cursor(*game)});
    }
    for (study::Version& version : versions) {
        Result<rules::Cursor> cursor =
            rules::Cursor::open(version.start.sharedGame(), arguments.text("--position"), arguments.text("--moves"));
        if (!cursor)
            return fail(cursor.error().at(version.label));
        version.start = std::move(*cursor);
    }
    return versions;
}

template <typename Findings>
Result<> deliver(const Arguments& arguments, const Result<Findings>& found)
{
    if (!found)
        return fail(found.error());
    if (arguments.has("--json"))
        print(playtestJson(*found));
    else
        print(playtestText(*found));
    return writeReports(arguments, study::htmlOf(*found), study::csvOf(*found));
}

Result<> runPlaytest(const Arguments& arguments)
{
    const Result<rules::Cursor> start = chosenPosition(arguments);
    if (!start)
        return fail(start.error());
    const Result<study::PlaytestPlan> plan = playtestPlan(arguments, start->game().seatCount());
    if (!plan)
        return fail(plan.error());
    const Result<std::vector<study::Version>> versions = chosenVersions(arguments, *start);
    if (!versions)
        return fail(versions.error());
    if (Result<> writable = checkOutputs(arguments); !writable)
        return writable;

    Result<study::Report> report;
    Result<study::Comparison> comparison;
    runJob(arguments, [&](const study::Job& job) {
        if (versions->empty())
            report = study::playtest(*start, *plan, job);
        else
            comparison = study::compare(*versions, *plan, job);
    });
    return versions->empty() ? deliver(arguments, report) : deliver(arguments, comparison);
}

} // namespace

Command playtestCommand()
{
    return {.name = "playtest",
            .summary = Message("cli", "Let the computer play a game many times, and report how good it is."),
            .parameters = withGame(withLimits(
                {countOption("--games",
                             Message("cli", "How many games to play. By default, up to 400 in about half a minute."), 1,
                             1'000'000'000'000),
                 {.name = "--seat",
                  .value = "K=OPP",
                  .help = Message("cli",
                                  "Who has seat K, or all seats: random, easy, medium, an opponent file, uci:COMMAND, "
                                  "gtp:COMMAND, or strong, which is the default. Repeatable."),
                  .repeatable = true,
                  .wellFormed = namesSeatAndOpponent},
                 fileOption("--html", Message("cli", "Also write the report as a web page, with charts.")),
                 fileOption("--csv", Message("cli", "Also write the figures for a spreadsheet.")),
                 {.name = "--against",
                  .value = "GAME",
                  .help = Message("cli", "Compare with another version. Repeatable."),
                  .repeatable = true},
                 {.name = "--sweep",
                  .value = "OPTION=VALUES",
                  .help = Message("cli", "Compare values of an option, such as size=5,7,9 or line=3..5.")},
                 countOption("--random-plies", Message("cli", "Open each game with this many random moves."), 0, 1000),
                 mostPliesOption(),
                 countOption("--skill-games",
                             Message("cli", "How many more games each test of skill plays. 0 leaves them out."), 0,
                             1'000'000),
                 patienceOption()})),
            .example = "my-game.tafla --html report.html",
            .run = runPlaytest};
}

} // namespace tafla::cli
