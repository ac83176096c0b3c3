// annotate: adds marks, winning chances and better lines to every game of a file.
#include "ai/Opponents.h"
#include "base/Text.h"
#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "cli/Records.h"
#include "cli/Studying.h"
#include "cli/commands/Commands.h"
#include "publish/Output.h"
#include "record/Collection.h"
#include "record/Walker.h"
#include "study/Annotation.h"

#include <QJsonArray>

namespace tafla::cli {
namespace {

/// Says what was found in one game, and gives the same for --json.
QJsonObject reportAnalysis(const record::Record& record, const study::Analysis& analysis, bool aloud)
{
    const std::vector<record::Spelling> spellings = *record::spellingsOf(record);
    QJsonArray moves;
    for (const study::Judgement& judgement : analysis) {
        if (record.tree[judgement.node].move.empty())
            continue;
        const record::Spelling& spelling = spellings[judgement.node];
        const std::string sign = judgement.mark == 0 ? "" : record::signOf(judgement.mark);
        if (aloud && judgement.mark != 0)
            print("  " + std::to_string(spelling.number) + (spelling.opensRound ? ". " : "... ") + spelling.text + sign
                  + "  " + judgement.sentence.text());
        QJsonArray chances;
        std::ranges::copy(judgement.evaluation.chances, std::back_inserter(chances));
        QJsonArray better;
        std::ranges::transform(judgement.betterLine, std::back_inserter(better), &QString::fromStdString);
        moves.append(QJsonObject{{"move", QString::fromStdString(record.tree[judgement.node].move)},
                                 {"mark", QString::fromStdString(sign)},
                                 {"chances", chances},
                                 {"better", better}});
    }
    return {{"game", QString::fromStdString(record.header.game)}, {"moves", moves}};
}

/// Whatever would keep the result from being written is found before the long work.
Result<> checkAnnotatedFile(const std::string& path, const std::vector<record::Record>& records)
{
    const Result<record::Format> format = record::formatOf(path);
    if (!format)
        return fail(format.error());
    if (Result<> writable = publish::checkWritable(path); !writable)
        return writable;
    if (*format == record::Format::Transcript)
        return fail(Message("cli", "A transcript holds only moves. Choose a format that can hold notes.").at(path));
    for (const record::Record& record : records) {
        if (const Result<std::string> text = record::writeRecord(record, *format); !text)
            return fail(text.error());
    }
    return {};
}

Result<> annotateFile(const Arguments& arguments)
{
    const std::string out = arguments.text("OUT");
    const Result<record::Collection> file = record::Collection::open(arguments.text("IN"));
    if (!file)
        return fail(file.error());
    std::vector<record::Record> records;
    std::vector<Message> broken;
    for (int index = 0; index < file->size(); ++index) {
        if (Result<record::Record> record = file->read(index))
            records.push_back(std::move(*record));
        else
            broken.push_back(record.error());
    }
    // Written over itself, the file would lose its broken games.
    std::error_code ignored;
    if (records.empty() || (!broken.empty() && std::filesystem::equivalent(arguments.text("IN"), out, ignored)))
        return fail(broken.front());
    if (Result<> writable = checkAnnotatedFile(out, records); !writable)
        return writable;
    const Result<study::Contestant> judge =
        chosenContestant(arguments, arguments.text("--opponent", ai::defaultOpponent));
    if (!judge)
        return fail(judge.error());

    study::AnalysisPlan plan{*judge};
    plan.limits = chosenLimits(arguments).value_or(plan.limits);
    const bool aloud = !arguments.has("--json");
    QJsonArray games;
    Message fault;
    for (record::Record& record : records) {
        Result<study::Analysis> analysis;
        runJob(arguments, [&](const study::Job& job) { analysis = study::analyse(record, plan, job); });
        if (!analysis) {
            fault = analysis.error();
            break;
        }
        if (aloud)
            print(Message("cli", "Game %1 of %2").with(games.size() + 1, records.size()));
        games.append(reportAnalysis(record, *analysis, aloud));
        study::annotate(record, *analysis);
    }
    if (games.empty())
        return fail(fault);
    if (Result<> saved = record::saveRecords(out, records); !saved)
        return saved;
    std::vector<Message> losses;
    for (const record::Record& record : records)
        addLosses(losses, *record::formatOf(out), record);
    for (const Message& loss : losses)
        warn(loss.at(out));
    if (!aloud)
        print(QJsonObject{{"games", games}});
    if (!fault.empty())
        return fail(Message("cli", "Games annotated: %1. The others were written as they were. %2")
                        .with(games.size(), fault)
                        .at(out));
    if (!broken.empty())
        return fail(Message("cli", "Games left out because they are broken: %1. The first: %2")
                        .with(broken.size(), broken.front()));
    return {};
}

} // namespace

Command annotateCommand()
{
    std::vector<Parameter> parameters = withLimits(
        {{.name = "IN", .help = Message("cli", "A record of one game or many, in any format."), .required = true},
         {.name = "OUT", .help = Message("cli", "The file to write. Its extension is the format."), .required = true},
         {.name = "--opponent",
          .value = "OPP",
          .help = Message("cli", "Who judges: an opponent or an outside engine. By default, strong.")},
         patienceOption()});
    std::ranges::copy_if(withGame({}), std::back_inserter(parameters), [](const Parameter& parameter) {
        return parameter.name == "--seed" || parameter.name == "--threads" || parameter.name == "--json";
    });
    return {.name = "annotate",
            .summary = Message("cli", "Add marks, winning chances and better lines to a record."),
            .parameters = std::move(parameters),
            .example = "club.pgn annotated.pgn --time 500",
            .run = annotateFile};
}

} // namespace tafla::cli
