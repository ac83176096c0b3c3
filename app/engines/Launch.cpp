#include "engines/Launch.h"

#include "base/Text.h"

#include <QFileInfo>
#include <QStandardPaths>

#include <filesystem>

namespace tafla::engines {
namespace {

constexpr std::string_view optionPrefix = "option.";
constexpr std::size_t protocolLength = 4;

Result<std::vector<std::string>> commandWords(std::string_view command)
{
    std::vector<std::string> words;
    bool inWord = false;
    char quote = 0;
    for (const char sign : command) {
        if (sign == '\n' || sign == '\r' || sign == '\0')
            return fail(Message("engines", "An engine's command has to be one line."));
        if (quote == 0 && (sign == ' ' || sign == '\t')) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true))
            words.emplace_back();
        if (sign == quote)
            quote = 0;
        else if (quote == 0 && (sign == '"' || sign == '\''))
            quote = sign;
        else
            words.back() += sign;
    }
    if (quote != 0)
        return fail(
            Message("engines", "The command %1 has a quotation mark that is not closed.").with(base::excerpt(command)));
    return words;
}

/// Empty if there is no such program.
std::string programPath(const std::string& name)
{
    const QString wanted = QString::fromStdString(name);
    if (wanted.contains('/')) {
        const QFileInfo file(wanted);
        return file.isFile() && file.isExecutable() ? file.absoluteFilePath().toStdString() : std::string();
    }
    // Debian installs its engines where the search path seldom leads.
    const QString found = QStandardPaths::findExecutable(wanted);
    return (found.isEmpty() ? QStandardPaths::findExecutable(wanted, {"/usr/games"}) : found).toStdString();
}

} // namespace

std::string Launch::title() const
{
    std::string text = std::filesystem::path(words.front()).filename().string();
    for (const auto& [name, value] : options)
        text.append(" ").append(name).append("=").append(value);
    return text;
}

bool namesEngine(std::string_view opponent)
{
    return opponent.starts_with("uci:") || opponent.starts_with("gtp:");
}

Result<Launch> readLaunch(std::string_view opponent)
{
    const std::string_view command = opponent.substr(std::min(protocolLength, opponent.size()));
    Launch launch{opponent.starts_with("gtp:") ? Protocol::Gtp : Protocol::Uci};
    // A path with spaces in it, as a file dialog gives one, needs no quotes.
    if (const std::string path = programPath(std::string(command)); !path.empty()) {
        launch.words = {path};
        return launch;
    }

    const Result<std::vector<std::string>> words = commandWords(command);
    if (!words)
        return fail(words.error());
    for (const std::string& word : *words) {
        if (!word.starts_with(optionPrefix)) {
            launch.words.push_back(word);
            continue;
        }
        const std::size_t equals = word.find('=');
        if (equals == std::string::npos || equals == optionPrefix.size())
            return fail(Message("engines", "Write an engine's option as option.NAME=VALUE, not as \"%1\".")
                            .with(base::excerpt(word)));
        launch.options.emplace_back(word.substr(optionPrefix.size(), equals - optionPrefix.size()),
                                    word.substr(equals + 1));
    }
    if (launch.words.empty())
        return fail(Message("engines", "\"%1\" names no program. Write one after the colon, as in uci:stockfish.")
                        .with(base::excerpt(opponent)));
    const std::string path = programPath(launch.words.front());
    if (path.empty())
        return fail(Message("engines", "The engine \"%1\" was not found, or is not a program.")
                        .with(base::excerpt(launch.words.front(), 200)));
    launch.words.front() = path;
    return launch;
}

} // namespace tafla::engines
