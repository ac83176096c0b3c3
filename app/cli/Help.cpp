#include "cli/Help.h"

#include "cli/Console.h"

namespace tafla::cli {

std::string overview(std::span<const Command> commands)
{
    Rows rows;
    for (const Command& command : commands)
        rows.emplace_back("  " + command.name, command.summary.text());
    return Message("cli", "Tafla carries a board game from an idea to a real table.").text() + "\n\n"
           + Message("cli", "Usage: %1 COMMAND …").with(programName).text() + "\n\n" + twoColumns(rows) + "\n\n"
           + wrapped(Message("cli", "\"%1 COMMAND --help\" explains a command, and \"%1 --version\" gives the version. "
                                    "The exit status is 0 when done, 1 for refused input and 2 for wrong usage.")
                         .with(programName)
                         .text());
}

std::string helpFor(const Command& command)
{
    const std::string call = std::string(programName) + ' ' + command.name;
    std::string usage = call;
    Rows rows;
    for (const Parameter& parameter : command.parameters) {
        if (parameter.required)
            usage += ' ' + parameter.synopsis();
        else if (!parameter.isOption())
            usage += " [" + parameter.name + ']';
        const std::string names = parameter.alias.empty() ? parameter.name : parameter.alias + ", " + parameter.name;
        rows.emplace_back("  " + (parameter.value.empty() ? names : names + ' ' + parameter.value),
                          parameter.help.text());
    }

    std::string page = wrapped(command.summary.text()) + "\n\n"
                       + Message("cli", "Usage: %1 [OPTIONS]").with(usage).text() + "\n\n" + twoColumns(rows);
    if (!command.example.empty())
        page += "\n\n" + Message("cli", "Example: %1").with(call + ' ' + command.example).text();
    return page;
}

} // namespace tafla::cli
