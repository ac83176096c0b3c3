// check: a game file's errors and warnings.
#include "base/Text.h"
#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "cli/Report.h"
#include "cli/commands/Commands.h"
#include "device/QtText.h"
#include "rules/Load.h"

#include <algorithm>

namespace tafla::cli {
namespace {

bool isError(const rules::Problem& problem)
{
    return problem.severity == rules::Problem::Severity::Error;
}

void printProblemsAsJson(const rules::GameSource& source, const std::vector<rules::Problem>& problems)
{
    QJsonArray array;
    for (const rules::Problem& problem : problems)
        array.append(QJsonObject{{"severity", isError(problem) ? "error" : "warning"},
                                 {"line", problem.line},
                                 {"message", toQString(problem.message)}});
    print(QJsonObject{{"file", QString::fromStdString(source.fileName)}, {"problems", array}});
}

void printProblems(const rules::GameSource& source, const std::vector<rules::Problem>& problems)
{
    for (const rules::Problem& problem : problems) {
        const Message labelled = isError(problem) ? Message("cli", "Error: %1").with(problem.message)
                                                  : Message("cli", "Warning: %1").with(problem.message);
        print(labelled.at(source.fileName, problem.line));
    }
}

void printGameOptions(const rules::Description& game)
{
    constexpr std::size_t longestHelp = 300;
    Rows rows;
    for (const rules::Option& option : game.options) {
        const Message range = option.kind == rules::Option::Kind::Switch
                                  ? Message("cli", "Either true or false.")
                                  : Message("cli", "From %1 to %2.").with(option.least, option.most);
        rows.emplace_back("  " + base::excerpt(option.name) + '=' + option.text(),
                          base::excerpt(Message::fromGame(option.help).text(), longestHelp) + ' ' + range.text());
    }
    if (rows.empty())
        return;
    print(Message("cli", "Its options are:"));
    print(twoColumns(rows));
}

Result<> checkGameFile(const Arguments& arguments)
{
    const Result<rules::GameSource> source = rules::findGame(arguments.text("GAME"));
    if (!source)
        return fail(source.error());
    const bool json = arguments.has("--json");
    const std::vector<rules::Problem> problems = rules::checkGame(*source, chosenOptions(arguments));
    (json ? printProblemsAsJson : printProblems)(*source, problems);

    if (const auto error = std::ranges::find_if(problems, isError); error != problems.end()) {
        // On a terminal the cause has just been printed. Elsewhere, standard error may be all that is seen.
        if (outputIsTerminal() && !json)
            return fail(Message("cli", "The game cannot be played until its errors are put right."));
        return fail(error->message.at(source->fileName, error->line));
    }
    const Result<rules::Cursor> cursor = chosenPosition(arguments);
    if (!cursor)
        return fail(cursor.error());
    if (!json) {
        print(Message("cli", "The game has no errors.").at(source->fileName));
        printGameOptions(cursor->game().description());
    }
    return {};
}

} // namespace

Command checkCommand()
{
    return {.name = "check",
            .summary = Message("cli", "List a game file's errors, warnings and options."),
            .parameters = withGame({}),
            .example = "my-game.tafla",
            .run = checkGameFile};
}

} // namespace tafla::cli
