// The only file that includes CLI11, which is slow to compile. Its own messages are not used, since they cannot be
// translated.
#include "cli/Parser.h"

#include "base/Text.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <ranges>

namespace tafla::cli {
namespace {

std::size_t wordsTaken(const Parameter& parameter)
{
    return parameter.isOption() ? base::split(parameter.value).size() : 1;
}

CLI::Option* declare(CLI::App& app, const Parameter& parameter)
{
    const std::string names = parameter.alias.empty() ? parameter.name : parameter.alias + ',' + parameter.name;
    if (wordsTaken(parameter) == 0)
        return app.add_flag(names);
    CLI::Option* option = app.add_option(names, CLI::callback_t(), std::string());
    if (!parameter.isOption() && parameter.repeatable)
        return option->expected(1, CLI::detail::expected_max_vector_size)->allow_extra_args();
    return option->type_size(static_cast<int>(wordsTaken(parameter)))
        ->expected(1)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
        ->allow_extra_args(false);
}

/// As CLI11 wants them. It would fill `--name=` from the next word, so that becomes `--name ""`.
std::vector<std::string> lastFirst(std::span<const std::string> words)
{
    std::vector<std::string> reversed;
    for (std::string word : words | std::views::reverse) {
        if (word.starts_with("--") && word.find('=') == word.size() - 1) {
            word.pop_back();
            reversed.emplace_back();
        }
        reversed.push_back(std::move(word));
    }
    return reversed;
}

Message unknownWord(const Command& command, const std::string& word)
{
    if (!word.starts_with('-') || base::parseNumber(word))
        return Message("cli", "\"%1\" was not expected. Put quotes round a value that has spaces in it.")
            .with(base::excerpt(word));
    std::vector<std::string> options;
    for (const Parameter& parameter : command.parameters) {
        if (parameter.isOption())
            options.push_back(parameter.name);
    }
    const std::string name = word.substr(0, word.find('='));
    if (const std::optional<std::string> meant = base::nearestName(name, options))
        return Message("cli", "There is no option %1. Did you mean %2?").with(base::excerpt(name), *meant);
    return Message("cli", "There is no option %1.").with(base::excerpt(name));
}

Message incomplete(const Parameter& parameter)
{
    return Message("cli", "%1 has to be followed by %2.").with(parameter.name, parameter.value);
}

Result<> checkWords(const Parameter& parameter, const std::vector<std::string>& words)
{
    if (words.empty() && parameter.required)
        return fail(Message("cli", "%1 is missing.").with(parameter.synopsis()));
    if (wordsTaken(parameter) == 0) {
        if (std::ranges::all_of(words, [](const std::string& word) { return word == "true"; }))
            return {};
        return fail(Message("cli", "%1 takes no value.").with(parameter.name));
    }
    if (words.size() > wordsTaken(parameter) && !parameter.repeatable)
        return fail(Message("cli", "%1 can be given only once.").with(parameter.name));

    for (const std::string& word : words) {
        if (parameter.wellFormed && !parameter.wellFormed(word))
            return fail(
                Message("cli", "%1 takes %2, not \"%3\".").with(parameter.name, parameter.value, base::excerpt(word)));
        if (!parameter.range)
            continue;
        const auto [least, most] = *parameter.range;
        if (const std::optional<std::int64_t> number = base::parseInteger(word);
            !number || *number < least || *number > most)
            return fail(Message("cli", "%1 takes a whole number from %2 to %3, not \"%4\".")
                            .with(parameter.name, least, most, base::excerpt(word)));
    }
    return {};
}

} // namespace

Result<const Command*> findCommand(std::span<const Command> commands, std::span<const std::string> words)
{
    std::vector<std::string> names;
    std::vector<std::string> family;
    for (const Command& command : commands) {
        const std::vector<std::string_view> name = base::split(command.name);
        if (name.size() <= words.size() && std::ranges::equal(name, words.first(name.size())))
            return &command;
        names.emplace_back(name.front());
        if (name.front() == words.front())
            family.emplace_back(name.back());
    }
    if (!family.empty())
        return fail(
            Message("cli", "\"%1\" has to be followed by one of: %2.").with(words.front(), base::joined(family)));
    if (const std::optional<std::string> meant = base::nearestName(words.front(), names))
        return fail(Message("cli", "There is no command \"%1\". Did you mean \"%2\"?")
                        .with(base::excerpt(words.front()), *meant));
    return fail(Message("cli", "There is no command \"%1\".").with(base::excerpt(words.front())));
}

Result<Arguments> parseArguments(const Command& command, std::span<const std::string> words)
{
    CLI::App app;
    app.set_help_flag();
    app.allow_extras();
    std::vector<const CLI::Option*> options;
    options.reserve(command.parameters.size());
    for (const Parameter& parameter : command.parameters)
        options.push_back(declare(app, parameter));

    words = words.subspan(base::split(command.name).size());
    try {
        app.parse(lastFirst(words));
    } catch (const CLI::Error& error) {
        // With every other check left to us, what remains is an option too near the end.
        for (const std::string& word : words | std::views::reverse) {
            for (const Parameter& parameter : command.parameters) {
                if (parameter.isOption() && (word == parameter.name || word == parameter.alias))
                    return fail(incomplete(parameter));
            }
        }
        return fail(Message::verbatim(base::excerpt(error.what())));
    }
    for (const std::string& word : app.remaining()) {
        if (word != "--")
            return fail(unknownWord(command, word));
    }

    Arguments arguments;
    for (std::size_t i = 0; i < options.size(); ++i) {
        const Parameter& parameter = command.parameters[i];
        if (const Result<> checked = checkWords(parameter, options[i]->results()); !checked)
            return fail(checked.error());
        if (options[i]->count() > 0)
            arguments.set(parameter.name, options[i]->results());
    }
    if (const Message misuse = command.misuse ? command.misuse(arguments) : Message(); !misuse.empty())
        return fail(misuse);
    return arguments;
}

} // namespace tafla::cli
