#include "manual/Manual.h"

#include <QString>

namespace tafla::manual {
namespace {

/// Text that roff takes as it stands, at the start of a line too.
std::string roff(std::string_view text)
{
    QString escaped = "\\&";
    for (const QChar letter : QString::fromUtf8(text.data(), std::ssize(text))) {
        if (letter == u'\\')
            escaped += "\\e";
        else if (letter == u'-')
            escaped += "\\-";
        else if (letter == u'\'')
            escaped += "\\(aq";
        else
            escaped += letter;
    }
    return escaped.toStdString();
}

std::string bold(std::string_view text)
{
    return "\\fB" + roff(text) + "\\fR";
}

std::string italic(std::string_view text)
{
    return "\\fI" + roff(text) + "\\fR";
}

std::string sectionFor(const cli::Command& command)
{
    std::string usage = bold("tafla-cli " + command.name);
    std::string list;
    for (const cli::Parameter& parameter : command.parameters) {
        if (parameter.required)
            usage += ' ' + italic(parameter.synopsis());
        else if (!parameter.isOption())
            usage += " [" + italic(parameter.name) + ']';
        list += ".TP\n" + (parameter.alias.empty() ? "" : bold(parameter.alias) + ", ")
                + (parameter.isOption() ? bold(parameter.name) : italic(parameter.name))
                + (parameter.value.empty() ? "" : ' ' + italic(parameter.value)) + '\n' + roff(parameter.help.text())
                + '\n';
    }
    std::string section = ".SS " + roff(command.name) + '\n' + usage + " [" + italic("OPTIONS") + "]\n.PP\n"
                          + roff(command.summary.text()) + '\n' + list;
    if (!command.example.empty())
        section += ".PP\nExample: " + bold("tafla-cli " + command.name + ' ' + command.example) + '\n';
    return section;
}

} // namespace

std::string manPage(Commands commands, std::string_view version, std::string_view date)
{
    std::string page = ".TH TAFLA\\-CLI 1 " + std::string(date) + " \"Tafla " + std::string(version) + "\"\n" + R"(.nh
.ad l
.SH NAME
tafla\-cli \- design, test, print, play and replay board games from the command line
.SH SYNOPSIS
\fBtafla\-cli\fR \fICOMMAND\fR [\fIOPTIONS\fR]
.br
\fBtafla\-cli\fR [\fICOMMAND\fR] \fB\-\-help\fR
.br
\fBtafla\-cli \-\-version\fR
.SH DESCRIPTION
Tafla carries a board game from an idea to a real table. The commands are:
)";
    for (const cli::Command& command : commands)
        page += ".TP 18\n" + bold(command.name) + '\n' + roff(command.summary.text()) + '\n';
    page += ".SH COMMANDS\n";
    for (const cli::Command& command : commands)
        page += sectionFor(command);
    return page + R"(.SH EXIT STATUS
0 when done, 1 for refused input and 2 for wrong usage.
.SH SEE ALSO
\fBtafla\fR(1), and the manual in \fIshare/doc/tafla\fR, where \fIdocs/commands.md\fR gives every JSON field.
)";
}

} // namespace tafla::manual
