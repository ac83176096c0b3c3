#include "cli/Studying.h"

#include "ai/Design.h"
#include "ai/Score.h"
#include "base/Text.h"
#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "cli/Interrupt.h"
#include "publish/Output.h"
#include "record/AtomicFile.h"
#include "study/Statistics.h"

#include <QCoreApplication>

#include <cmath>

namespace tafla::cli {

std::vector<Parameter> withLimits(std::vector<Parameter> own)
{
    own.insert(
        own.end(),
        {timeOption(),
         countOption("--depth", Message("cli", "How many plies the computer may look ahead."), 1, ai::longestLine),
         countOption("--nodes",
                     Message("cli", "How many positions the computer may look at for a move. With --seed and "
                                    "no --time, the games repeat exactly."),
                     1, std::numeric_limits<std::int64_t>::max())});
    return own;
}

std::optional<ai::Limits> chosenLimits(const Arguments& arguments)
{
    const ai::Limits limits{chosenTime(arguments), arguments.integer("--depth"), arguments.integer("--nodes")};
    return limits == ai::Limits() ? std::nullopt : std::optional(limits);
}

Parameter countOption(std::string name, Message help, std::int64_t least, std::int64_t most)
{
    return {.name = std::move(name), .value = "N", .help = std::move(help), .range = {{least, most}}};
}

Parameter fileOption(std::string name, Message help)
{
    return {.name = std::move(name), .value = "FILE", .help = std::move(help)};
}

Parameter mostPliesOption()
{
    return countOption("--max-plies", Message("cli", "Call a game a draw after this many plies."), 1, 1'000'000);
}

Parameter patienceOption()
{
    return {.name = "--patience",
            .value = "MS",
            .help = Message("cli", "How long an outside engine may take to start, or overstep its time, before it "
                                   "forfeits. 10000 by default."),
            .range = {{1, 86'400'000}}};
}

Result<study::Contestant> chosenContestant(const Arguments& arguments, const std::string& opponent)
{
    return study::Contestant::named(
        opponent, std::chrono::milliseconds(arguments.integer("--patience").value_or(engines::usualPatience.count())));
}

Result<> checkOutputs(const Arguments& arguments)
{
    for (const std::string option : {"--html", "--csv", "--output"}) {
        if (!arguments.has(option))
            continue;
        const std::filesystem::path path = arguments.text(option);
        const std::string extension = base::lowerCase(path.extension().string());
        const bool isOwnKind = option == "--output" && extension == ai::opponentExtension;
        if (!isOwnKind && (extension.starts_with(".tafla") || isForeignRecordName(path)))
            return fail(Message("cli", "%1 writes another kind of file than this name says. Choose another name.")
                            .with(option)
                            .at(path.string()));
        if (Result<> writable = publish::checkWritable(path); !writable)
            return writable;
    }
    if (arguments.has("--html") && arguments.text("--html") == arguments.text("--csv"))
        return fail(Message("cli", "--html and --csv need a file each.").at(arguments.text("--csv")));
    return {};
}

Result<> writeReports(const Arguments& arguments, std::string_view html, std::string_view csv)
{
    const auto write = [&](const char* option, std::string_view text) {
        return arguments.has(option) ? record::writeAtomically(arguments.text(option), text) : Result<>();
    };
    const Result<> page = write("--html", html);
    const Result<> table = write("--csv", csv);
    return page ? table : page;
}

void runJob(const Arguments& arguments, const std::function<void(const study::Job&)>& work)
{
    std::stop_source stop;
    const Interrupt interrupt([&] { stop.request_stop(); });
    ProgressLine line;
    work({.seed = chosenSeed(arguments),
          .threads = chosenThreads(arguments),
          .stop = stop.get_token(),
          .progress = [&](const study::Progress& progress) {
              QCoreApplication::processEvents();
              line.show(Message("cli", "%1: %2 of %3. Ctrl-C gives the results so far.")
                            .with(progress.stage, progress.done, progress.total));
          }});
}

QJsonObject estimateJson(const study::Estimate& estimate)
{
    const auto finite = [](double number) { return std::isfinite(number) ? QJsonValue(number) : QJsonValue(); };
    return {{"value", finite(estimate.value)}, {"low", finite(estimate.low)}, {"high", finite(estimate.high)}};
}

std::string tableText(const std::vector<std::vector<std::string>>& rows, std::size_t words)
{
    std::vector<int> widths;
    for (const std::vector<std::string>& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], widthOf(row[column]));
    }
    std::vector<std::string> lines;
    for (const std::vector<std::string>& row : rows) {
        std::string& line = lines.emplace_back();
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - widthOf(row[column]), ' ');
            line += column < words ? row[column] + padding : padding + row[column];
            line += "  ";
        }
        line.erase(line.find_last_not_of(' ') + 1);
    }
    return base::joined(lines, "\n");
}

} // namespace tafla::cli
