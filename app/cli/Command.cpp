#include "cli/Command.h"

#include "base/Text.h"

namespace tafla::cli {

std::string Parameter::synopsis() const
{
    const std::string& shortest = alias.empty() ? name : alias;
    return value.empty() ? shortest : shortest + ' ' + value;
}

std::vector<std::string> Arguments::all(const std::string& name) const
{
    return has(name) ? m_words.at(name) : std::vector<std::string>();
}

std::string Arguments::text(const std::string& name, std::string_view otherwise) const
{
    return has(name) ? m_words.at(name).back() : std::string(otherwise);
}

std::optional<std::int64_t> Arguments::integer(const std::string& name) const
{
    return base::parseInteger(text(name));
}

Parameter jsonSwitch()
{
    return {.name = "--json", .help = Message("cli", "Print JSON, for programs.")};
}

std::optional<std::pair<std::string, std::string>> splitPair(std::string_view text, char separator)
{
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos)
        return std::nullopt;
    const std::string_view left = base::trimmed(text.substr(0, at));
    const std::string_view right = base::trimmed(text.substr(at + 1));
    if (left.empty() || right.empty())
        return std::nullopt;
    return std::pair(std::string(left), std::string(right));
}

} // namespace tafla::cli
