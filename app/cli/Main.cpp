// tafla-cli: finds the command, runs it, and turns its result into an exit status.
#include "cli/Console.h"
#include "cli/Help.h"
#include "cli/Parser.h"
#include "cli/Screens.h"
#include "cli/commands/Commands.h"
#include "device/QtText.h"
#include "platform/Signals.h"
#include "platform/Terminal.h"

#include <QCoreApplication>
#include <QLoggingCategory>

#include <algorithm>
#include <csignal>

namespace tafla::cli {
namespace {

enum ExitStatus : std::uint8_t { Done = 0, Refused = 1, WrongUsage = 2 };

using Words = std::span<const std::string>;

bool isHelpOption(const std::string& word)
{
    return word == "--help" || word == "-h";
}

ExitStatus misused(const Message& why, const std::string& command = {})
{
    warn(Message("cli", "%1 See \"%2 --help\".").with(why, std::string(programName) + command));
    return WrongUsage;
}

ExitStatus finish(const Result<>& result)
{
    if (!result) {
        warn(result.error());
        return Refused;
    }
    // A reader that has seen enough, as `head` has, is no failure. A full disk is.
    if (outputError() && outputError() != std::errc::broken_pipe) {
        warn(Message("cli", "The output cannot be written: %1").with(outputError().message()));
        return Refused;
    }
    return Done;
}

ExitStatus run(char** argv, Words words)
{
    const std::vector<Command> commands = allCommands();
    const bool helpFirst = !words.empty() && (words.front() == "help" || isHelpOption(words.front()));
    words = words.subspan(helpFirst ? 1 : 0);
    const bool wantsHelp = helpFirst || std::ranges::any_of(words, isHelpOption);
    const Result<const Command*> found = words.empty() ? nullptr : findCommand(commands, words);
    const Command* command = found.value_or(nullptr);

    // Qt is shown none of the arguments, since it would take some, such as -style, for its own.
    int argc = 1;
    // A refusal is one message. QT_LOGGING_RULES brings back what Qt's picture readers and the like have to add.
    QLoggingCategory::setFilterRules(QStringLiteral("*.warning=false\n*.info=false"));
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    device::installTranslations();

    if (wantsHelp) {
        print(command ? helpFor(*command) : overview(commands));
        return finish({});
    }
    if (words.empty()) {
        warn(Message::verbatim(overview(commands)));
        return WrongUsage;
    }
    if (words.front() == "--version") {
        print(std::string(programName) + ' ' + TAFLA_VERSION);
        return finish({});
    }
    if (!found)
        return misused(found.error());
    const Result<Arguments> arguments = parseArguments(*command, words);
    if (!arguments)
        return misused(arguments.error(), ' ' + command->name);
    if (command->paints) {
        const bool onScreen = command->needsScreen && command->needsScreen(*arguments);
        application.reset();
        application = makePaintingApplication(argc, argv, onScreen);
        device::installTranslations();
    }
    return finish(command->run(*arguments));
}

} // namespace
} // namespace tafla::cli

int main(int argc, char** argv)
{
    using namespace tafla;
    platform::prepareStandardStreams();

    int status = cli::Refused;
    try {
        status = cli::run(argv, std::vector<std::string>(argv + 1, argv + argc));
    } catch (const std::bad_alloc&) {
        cli::warn(Message("cli", "There is not enough memory for this."));
    } catch (const std::exception& error) {
        cli::warn(Message("cli", "Tafla could not go on: %1").with(error.what()));
    }
    // Ending by the signal, now that all is put away, lets a shell stop the script that this was part of.
    if (const int signal = platform::caughtSignal(); signal != 0)
        std::raise(signal);
    return status;
}
