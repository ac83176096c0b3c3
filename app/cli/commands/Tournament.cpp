// tournament: everybody plays everybody, and gets a rating.
#include "study/Tournament.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "base/TextFile.h"
#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "cli/Report.h"
#include "cli/Studying.h"
#include "cli/commands/Commands.h"
#include "study/Export.h"

namespace tafla::cli {
namespace {

using study::TournamentResult;

Result<std::vector<std::string>> readOpenings(const std::string& path, rules::Cursor cursor)
{
    const Result<std::string> bytes = base::readFile(path, base::limits::gameFileBytes);
    if (!bytes)
        return fail(bytes.error());
    const std::string text = base::decodeText(*bytes);
    const int ply = cursor.ply();
    std::vector<std::string> openings;
    int number = 0;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
        end = std::min(text.find('\n', at), text.size());
        ++number;
        const std::string_view line = base::trimmed(std::string_view(text).substr(at, end - at));
        if (line.empty() || line.starts_with('#'))
            continue;
        if (const Result<> played = cursor.playAll(line); !played)
            return fail(played.error().at(path, number));
        study::rewind(cursor, ply);
        openings.emplace_back(line);
    }
    if (openings.empty())
        return fail(Message("cli", "The file has no openings. Write the moves of one on each line.").at(path));
    return openings;
}

std::filesystem::path freshFolder(const rules::Game& game)
{
    const std::string stem = game.description().id + "-tournament";
    std::string name = stem;
    std::error_code ignored;
    for (int number = 2; std::filesystem::exists(name, ignored); ++number)
        name = stem + '-' + std::to_string(number);
    return name;
}

Result<study::TournamentPlan> tournamentPlan(const Arguments& arguments, const rules::Cursor& start)
{
    study::TournamentPlan plan;
    for (const std::string& opponent : arguments.all("OPP")) {
        Result<study::Contestant> contestant = chosenContestant(arguments, opponent);
        if (!contestant)
            return fail(contestant.error());
        plan.contestants.push_back(std::move(*contestant));
    }
    if (arguments.has("--openings")) {
        Result<std::vector<std::string>> openings = readOpenings(arguments.text("--openings"), start);
        if (!openings)
            return fail(openings.error());
        plan.openings = std::move(*openings);
    }
    plan.games = static_cast<int>(arguments.integer("--games").value_or(plan.games));
    plan.limits = chosenLimits(arguments).value_or(plan.limits);
    plan.randomPlies = arguments.integer("--random-plies");
    plan.mostPlies = static_cast<int>(arguments.integer("--max-plies").value_or(plan.mostPlies));
    if (!arguments.has("--no-save"))
        plan.folder = arguments.text("--save", freshFolder(start.game()).string());
    return plan;
}

QJsonObject tallyJson(const study::Tally& tally)
{
    return {{"games", tally.games()}, {"points", tally.scores.sum}, {"wins", tally.wins},
            {"draws", tally.draws},   {"losses", tally.losses},     {"forfeits", tally.forfeits}};
}

QJsonObject tournamentJson(const TournamentResult& result)
{
    QJsonArray standings;
    for (const study::Standing& standing : result.standings) {
        QJsonObject row = tallyJson(standing.tally);
        QJsonObject against;
        for (int rival = 0; rival < std::ssize(result.names); ++rival) {
            if (rival != standing.contestant)
                against[QString::fromStdString(result.names[rival])] =
                    tallyJson(result.table[standing.contestant][rival]);
        }
        row["name"] = QString::fromStdString(result.names[standing.contestant]);
        row["elo"] = estimateJson(standing.elo);
        row["against"] = against;
        standings.append(row);
    }
    QJsonArray games;
    for (const study::TournamentGame& game : result.games) {
        QJsonArray seats;
        for (const int contestant : game.seating)
            seats.append(QString::fromStdString(result.names[contestant]));
        games.append(QJsonObject{{"seats", seats},
                                 {"winners", toJson(game.bout.winners)},
                                 {"plies", game.bout.plies},
                                 {"forfeit", game.bout.end == study::Bout::End::Forfeit ? game.bout.loser.number() : 0},
                                 {"ending", QString::fromStdString(game.ending.text())},
                                 {"file", QString::fromStdString(game.file.string())}});
    }
    return {{"standings", standings},
            {"games", games},
            {"planned", result.planned},
            {"verdict", QString::fromStdString(result.verdict.text())}};
}

void printTournament(const TournamentResult& result, const std::filesystem::path& folder)
{
    constexpr int mostForfeitsShown = 10;
    print(tableText(crossTableOf(result), 2) + "\n\n" + wrapped(result.verdict.text()));
    int forfeits = 0;
    int cutShort = 0;
    for (const study::TournamentGame& game : result.games) {
        cutShort += game.bout.end == study::Bout::End::TooLong ? 1 : 0;
        if (game.bout.end == study::Bout::End::Forfeit && ++forfeits <= mostForfeitsShown)
            print(Message("cli", "Game %1 was forfeited by %2. %3")
                      .with(game.number, result.names[game.seating[game.bout.loser.index()]], game.ending));
    }
    if (forfeits > mostForfeitsShown)
        print(Message("cli", "Forfeits in all: %1.").with(forfeits));
    if (cutShort > 0)
        print(Message("cli", "Games called a draw for their length: %1.").with(cutShort));
    if (std::ssize(result.games) < result.planned)
        print(Message("cli", "Stopped after %1 of %2 games.").with(result.games.size(), result.planned));
    if (!folder.empty() && result.saveFault.empty())
        print(Message("cli", "The games are saved in %1.").with(folder.string()));
}

Result<> holdTournament(const Arguments& arguments)
{
    const Result<rules::Cursor> start = chosenPosition(arguments);
    if (!start)
        return fail(start.error());
    const Result<study::TournamentPlan> plan = tournamentPlan(arguments, *start);
    if (!plan)
        return fail(plan.error());
    if (Result<> writable = checkOutputs(arguments); !writable)
        return writable;
    Result<TournamentResult> result;
    runJob(arguments, [&](const study::Job& job) { result = study::playTournament(*start, *plan, job); });
    if (!result)
        return fail(result.error());
    if (arguments.has("--json"))
        print(tournamentJson(*result));
    else
        printTournament(*result, plan->folder);
    const Result<> written = writeReports(arguments, study::htmlOf(*result), study::csvOf(*result));
    return result->saveFault.empty() ? written : fail(result->saveFault);
}

Message tournamentMisuse(const Arguments& arguments)
{
    if (arguments.all("OPP").size() < 2)
        return Message("cli", "Name at least two opponents.");
    if (arguments.has("--save") && arguments.has("--no-save"))
        return Message("cli", "Give either --save or --no-save.");
    return {};
}

} // namespace

Command tournamentCommand()
{
    return {
        .name = "tournament",
        .summary = Message("cli", "Let opponents and engines play each other, and rate them."),
        .parameters = withGame(withLimits(
            {{.name = "OPP",
              .help = Message("cli", "Two or more of: random, easy, medium, strong, an opponent file, uci:COMMAND and "
                                     "gtp:COMMAND. Each has 100 ms a move by default."),
              .required = true,
              .repeatable = true},
             countOption("--games", Message("cli", "How many games each two play. 20 by default."), 1, 1'000'000),
             fileOption("--openings", Message("cli", "Begin from these moves, an opening on each line.")),
             countOption(
                 "--random-plies",
                 Message("cli", "Open with this many random moves. By default, enough for the games to differ."), 0,
                 1000),
             mostPliesOption(),
             {.name = "--save",
              .value = "FOLDER",
              .help = Message("cli", "Where to save the games. By default, a new folder GAME-tournament.")},
             {.name = "--no-save", .help = Message("cli", "Save no games.")},
             fileOption("--html", Message("cli", "Also write the results as a web page.")),
             fileOption("--csv", Message("cli", "Also write the cross table for a spreadsheet.")),
             patienceOption()})),
        .example = "chess strong \"uci:stockfish option.UCI_Elo=1800\" --games 40",
        .misuse = tournamentMisuse,
        .run = holdTournament};
}

} // namespace tafla::cli
