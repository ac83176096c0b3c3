// What the commands that play many games share.
#pragma once

#include "cli/Command.h"
#include "study/Contestant.h"
#include "study/Work.h"

#include <QJsonObject>

namespace tafla::study {
struct Estimate;
}

namespace tafla::cli {

/// --time, --depth and --nodes, after a command's own parameters.
std::vector<Parameter> withLimits(std::vector<Parameter> own);
/// Nothing, if none of them was given.
std::optional<ai::Limits> chosenLimits(const Arguments& arguments);

Parameter countOption(std::string name, Message help, std::int64_t least, std::int64_t most);
Parameter fileOption(std::string name, Message help);
Parameter mostPliesOption();
Parameter patienceOption();
Result<study::Contestant> chosenContestant(const Arguments& arguments, const std::string& opponent);

/// Looks at --html, --csv and --output, so that long work is not lost to a mistyped folder.
Result<> checkOutputs(const Arguments& arguments);
/// Those that --html and --csv ask for.
Result<> writeReports(const Arguments& arguments, std::string_view html, std::string_view csv);

/// Runs `work` with the seed and threads that were given, and shows its progress. Ctrl-C asks it to stop.
void runJob(const Arguments& arguments, const std::function<void(const study::Job&)>& work);

/// `value`, `low` and `high`. What is infinite is null.
QJsonObject estimateJson(const study::Estimate& estimate);

/// Columns as wide as they need to be: the first `words` flush left, and the rest flush right.
std::string tableText(const std::vector<std::vector<std::string>>& rows, std::size_t words = 1);

} // namespace tafla::cli
