#include "editor/toml/Writing.h"

#include "base/Text.h"

#include <algorithm>

namespace tafla::editor {
namespace {

constexpr std::size_t longestList = 100;

bool isControl(char sign)
{
    return static_cast<unsigned char>(sign) < 0x20 || sign == 0x7F;
}

std::string basicString(std::string_view text)
{
    std::string quoted = "\"";
    for (const char sign : text) {
        if (sign == '"' || sign == '\\')
            quoted += {'\\', sign};
        else if (sign == '\n')
            quoted += "\\n";
        else if (isControl(sign))
            quoted += {'\\', 'u', '0', '0', static_cast<char>('0' + sign / 16), "0123456789ABCDEF"[sign % 16]};
        else
            quoted += sign;
    }
    return quoted + '"';
}

/// A drawing stays readable as a literal string of several lines.
std::string stringText(const std::string& text)
{
    const bool literal =
        text.find('\n') != std::string::npos && text.find("'''") == std::string::npos && !text.ends_with('\'')
        && std::ranges::none_of(text, [](char sign) { return isControl(sign) && sign != '\n' && sign != '\t'; });
    return literal ? "'''\n" + text + "'''" : basicString(text);
}

bool isTable(const Value& value)
{
    return value.type == Value::Type::Table;
}

} // namespace

std::string keyText(std::string_view key)
{
    constexpr std::string_view bare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    return !key.empty() && key.find_first_not_of(bare) == std::string_view::npos ? std::string(key) : basicString(key);
}

std::string dottedKeys(const Path& path, std::size_t skipped)
{
    std::vector<std::string> keys;
    for (const Path::Step& step : std::span(path.steps()).subspan(skipped)) {
        if (const auto* key = std::get_if<std::string>(&step))
            keys.push_back(keyText(*key));
    }
    return base::joined(keys, ".");
}

std::string inlineText(const Value& value)
{
    if (isSingle(value))
        return value.type == Value::Type::Text ? stringText(value.text) : value.text;
    std::vector<std::string> parts;
    parts.reserve(value.items.size());
    for (const Value& item : value.items)
        parts.push_back(isTable(value) ? keyText(item.key) + " = " + inlineText(item) : inlineText(item));
    if (!isTable(value))
        return "[" + base::joined(parts) + "]";
    return parts.empty() ? "{}" : "{ " + base::joined(parts) + " }";
}

std::string lineText(const Value& value)
{
    std::string text = inlineText(value);
    if (value.type != Value::Type::List || text.size() <= longestList)
        return text;
    text = "[\n";
    for (const Value& item : value.items)
        text += "    " + inlineText(item) + ",\n";
    return text + "]";
}

bool wantsHeading(const Path& path, const Value& value)
{
    const bool atTop = path.steps().size() == 1;
    if (value.type == Value::Type::List) {
        const bool tables = !value.items.empty() && std::ranges::all_of(value.items, isTable);
        return tables && (atTop ? path != Path("seats") : Role::at(path.parent()).holdsNames);
    }
    return isTable(value) && (atTop || Role::at(path).holdsNames || path.parent() == Path("pieces"));
}

std::string sectionText(const Path& path, const Value& value)
{
    std::vector<std::string> sections;
    std::string lines;
    for (std::size_t index = 0; index < value.items.size(); ++index) {
        const Value& item = value.items[index];
        const Path inner = isTable(value) ? path / item.key : path / index;
        if (!isTable(value) || wantsHeading(inner, item))
            sections.push_back(sectionText(inner, item));
        else
            lines += keyText(item.key) + " = " + lineText(item) + "\n";
    }
    if (std::holds_alternative<std::size_t>(path.steps().back()))
        sections.insert(sections.begin(), "[[" + dottedKeys(path) + "]]\n" + lines);
    else if (!lines.empty() || sections.empty())
        sections.insert(sections.begin(), "[" + dottedKeys(path) + "]\n" + lines);
    return base::joined(sections, "\n");
}

} // namespace tafla::editor
