// tune: improves an opponent's weights by self-play.
#include "study/Tune.h"

#include "ai/Opponents.h"
#include "base/Text.h"
#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "cli/Studying.h"
#include "cli/commands/Commands.h"

#include <QJsonArray>

namespace tafla::cli {
namespace {

QJsonObject tunedJson(const study::Tuned& tuned)
{
    QJsonArray rounds;
    for (const study::TuneRound& round : tuned.rounds)
        rounds.append(QJsonObject{
            {"trial", estimateJson(round.trial)}, {"kept", round.kept}, {"score", estimateJson(round.score)}});
    QJsonObject weights;
    for (const auto& [id, weight] : tuned.design.weights)
        weights[QString::fromStdString(id)] = weight;
    return {{"changed", tuned.changed}, {"score", estimateJson(tuned.score)}, {"rounds", rounds}, {"weights", weights}};
}

void printTuned(const study::Tuned& tuned, const ai::Design& before, const rules::GamePtr& game)
{
    std::vector<std::vector<std::string>> rows{{Message("cli", "Round").text(),
                                                Message("cli", "Against the best").text(), "",
                                                Message("cli", "Best against the start").text()}};
    for (const study::TuneRound& round : tuned.rounds)
        rows.push_back({std::to_string(round.number), study::percentText(round.trial.value),
                        round.kept ? Message("cli", "kept").text() : "", study::percentText(round.score.value)});
    print(tableText(rows) + '\n');
    if (tuned.changed) {
        const std::shared_ptr<const ai::Features> features = ai::Features::of(game);
        const ai::Weights old = *ai::weightsOf(before, game);
        const ai::Weights now = *ai::weightsOf(tuned.design, game);
        rows = {{Message("cli", "Feature").text(), Message("cli", "Before").text(), Message("cli", "After").text()}};
        for (std::size_t index = 0; index < now.size(); ++index)
            rows.push_back({base::excerpt(features->list()[index].title.text()), study::fixedText(old[index], 2),
                            study::fixedText(now[index], 2)});
        print(tableText(rows) + '\n');
    }
    print(wrapped(tuned.verdict.text()));
}

Result<> tuneOpponent(const Arguments& arguments)
{
    const Result<rules::Cursor> start = chosenPosition(arguments);
    if (!start)
        return fail(start.error());
    const rules::GamePtr& game = start->sharedGame();
    const Result<ai::Design> design =
        arguments.has("--opponent") ? ai::designOf(arguments.text("--opponent")) : ai::startingDesign(game);
    if (!design)
        return fail(design.error());
    if (Result<> writable = checkOutputs(arguments); !writable)
        return writable;

    study::TunePlan plan;
    plan.rounds = static_cast<int>(arguments.integer("--rounds").value_or(plan.rounds));
    plan.games = static_cast<int>(arguments.integer("--games").value_or(plan.games));
    plan.limits = chosenLimits(arguments).value_or(plan.limits);
    Result<study::Tuned> tuned;
    runJob(arguments, [&](const study::Job& job) { tuned = study::tune(*start, *design, plan, job); });
    if (!tuned)
        return fail(tuned.error());
    if (arguments.has("--json"))
        print(tunedJson(*tuned));
    else
        printTuned(*tuned, *design, game);
    return ai::saveDesign(tuned->design, arguments.text("--output"), ai::Features::of(game).get());
}

} // namespace

Command tuneCommand()
{
    return {.name = "tune",
            .summary = Message("cli", "Improve an opponent's weights by self-play."),
            .parameters = withGame(withLimits(
                {{.name = "--output",
                  .value = "FILE",
                  .help = Message("cli", "The .tafla-opponent file to write."),
                  .alias = "-o",
                  .required = true},
                 {.name = "--opponent",
                  .value = "OPP",
                  .help = Message("cli", "The opponent to begin from. By default, the game's starting weights.")},
                 countOption("--rounds", Message("cli", "How many sets of weights to try. 6 by default."), 1, 1000),
                 countOption("--games", Message("cli", "The games in each self-play and each match. 100 by default."),
                             2, 100'000)})),
            .example = "my-game.tafla --opponent mine.tafla-opponent -o tuned.tafla-opponent",
            .run = tuneOpponent};
}

} // namespace tafla::cli
