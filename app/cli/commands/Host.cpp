// host: the console of a server that is running on this computer.
#include "base/Text.h"
#include "cli/Console.h"
#include "cli/Serving.h"
#include "cli/commands/Commands.h"

namespace tafla::cli {
namespace {

Result<> converse(const QString& socket, const QString& match, bool json)
{
    if (const Result<QJsonObject> reached = net::askConsole(socket, "help", {}); !reached)
        return fail(reached.error());
    Result<> result;
    QEventLoop loop;
    const auto ask = [&](const QString& line, const QString& chosen, const ConsoleDesk::Answered& answered) {
        const Result<QJsonObject> answer = net::askConsole(socket, line, chosen);
        if (answer)
            return answered(*answer);
        result = fail(answer.error());
        loop.quit();
    };
    const ConsoleDesk desk(ask, match, json, [&](bool) { loop.quit(); });
    loop.exec();
    return result;
}

Result<> host(const Arguments& arguments)
{
    const QString socket = chosenConsoleSocket(arguments);
    const QString match = QString::fromStdString(arguments.text("--match"));
    if (!arguments.has("WORDS"))
        return converse(socket, match, arguments.has("--json"));
    const Result<QJsonObject> answer =
        net::askConsole(socket, QString::fromStdString(base::joined(arguments.all("WORDS"), " ")), match);
    if (!answer)
        return fail(answer.error());
    const std::string text = answer->value(u"text").toString().toStdString();
    if (!answer->value(u"ok").toBool())
        return fail(Message::verbatim(text));
    if (arguments.has("--json"))
        print(*answer);
    else
        print(text);
    return {};
}

} // namespace

Command hostCommand()
{
    return {.name = "host",
            .summary = Message("cli", "Look into a match on your server, take back moves or set it right."),
            .parameters = {{.name = "WORDS",
                            .help = Message("cli", "What to do; \"help\" lists the words. With none, it reads lines."),
                            .repeatable = true},
                           {.name = "--database",
                            .value = "FILE|URL",
                            .help = Message("cli", "As it was given to \"serve\" or \"appliance\".")},
                           consoleOption(),
                           {.name = "--match",
                            .value = "ID",
                            .help = Message("cli", "Usually the table's match, or the only one that is not over.")},
                           jsonSwitch()},
            .example = "set hands.2.wood 3",
            .misuse = databaseMisuse,
            .run = host};
}

} // namespace tafla::cli
