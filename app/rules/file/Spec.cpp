#include "rules/file/Spec.h"

#include "base/Text.h"

#include <toml++/toml.h>

namespace tafla::rules {
namespace {

constexpr int deepestKey = 16;
constexpr std::size_t mostProblems = 100;

/// toml++ limits nested values but not dotted keys, which overflow its stack.
void refuseDeepKeys(std::string_view text)
{
    int dots = 0;
    for (std::size_t at = 0; at < text.size();) {
        const char sign = text[at];
        if (sign == '#' || sign == '"' || sign == '\'') {
            at = endOfQuoted(text, at);
            continue;
        }
        dots = sign == '\n' || sign == ',' || sign == '=' ? 0 : dots + (sign == '.');
        if (dots >= deepestKey) {
            throw Fault{1 + static_cast<int>(std::count(text.begin(), text.begin() + at, '\n')),
                        Message("rules", "A key has more than %1 parts joined by dots.").with(deepestKey)};
        }
        ++at;
    }
}

Value convert(const toml::node& node, std::string_view key, int line)
{
    Value value{Value::Type::Text, node.source().begin.line > 0 ? static_cast<int>(node.source().begin.line) : line,
                std::string(key)};
    value.column = static_cast<int>(node.source().begin.column);
    if (const auto* table = node.as_table()) {
        value.type = Value::Type::Table;
        std::vector<std::pair<const toml::key*, const toml::node*>> entries;
        for (const auto& [name, entry] : *table)
            entries.emplace_back(&name, &entry);
        std::ranges::sort(entries, [](auto a, auto b) { return a.first->source().begin < b.first->source().begin; });
        for (const auto& [name, entry] : entries)
            value.items.push_back(convert(*entry, name->str(), static_cast<int>(name->source().begin.line)));
    } else if (const auto* array = node.as_array()) {
        value.type = Value::Type::List;
        for (const toml::node& item : *array)
            value.items.push_back(convert(item, key, value.line));
    } else if (node.is_string()) {
        value.text = node.as_string()->get();
    } else if (node.is_boolean()) {
        value.type = Value::Type::Switch;
        value.text = node.as_boolean()->get() ? "true" : "false";
    } else if (node.is_number()) {
        value.type = Value::Type::Number;
        value.text = node.is_integer() ? std::to_string(node.as_integer()->get())
                                       : base::numberText(node.as_floating_point()->get());
    } else {
        value.refuse(
            Message("rules", "\"%1\" is a date or a time. Put it in quotation marks.").with(base::excerpt(key)));
    }
    return value;
}

} // namespace

void checkFormat(const Value& format, int newest)
{
    const std::optional<double> number = base::parseNumber(format.text);
    if (number > newest) {
        format.refuse(
            Message("rules",
                    "The file has format %1, but this Tafla reads only up to format %2. Update Tafla to open it.")
                .with(base::excerpt(format.text), newest));
    }
    if (number != newest)
        format.refuse(Message("rules", "\"%1\" is not a format number. Write: format = %2")
                          .with(base::excerpt(format.text), newest));
}

std::size_t endOfQuoted(std::string_view text, std::size_t at)
{
    if (text[at] == '#')
        return std::min(text.find('\n', at), text.size());
    const std::string triple(3, text[at]);
    const std::string_view closer = std::string_view(triple).substr(0, text.substr(at, 3) == triple ? 3 : 1);
    for (at += closer.size(); at < text.size(); ++at) {
        if (text[at] == '\n' && closer.size() == 1)
            return at;
        if (text[at] == '\\' && closer[0] == '"') {
            ++at;
        } else if (text.substr(at, closer.size()) == closer) {
            // A multi-line string may end in quotes of its own.
            return closer.size() == 1 ? at + 1 : std::min(text.find_first_not_of(closer[0], at), text.size());
        }
    }
    return text.size();
}

const Value& Value::operator[](std::string_view name) const
{
    static const Value missing;
    const auto found = std::ranges::find(items, name, &Value::key);
    return type != Type::Table || found == items.end() ? missing : *found;
}

std::span<const Value> Value::each() const
{
    return type == Type::List ? std::span(items) : std::span(this, *this ? 1 : 0);
}

Value readSpec(std::string_view text)
{
    if (base::trimmed(text).empty())
        throw Fault{0, Message("rules", "The file is empty.")};
    if (text.find('\0') != std::string_view::npos)
        throw Fault{0, Message("rules", "This is not a game file: it holds binary data, not text.")};
    refuseDeepKeys(text);
    try {
        Value root = convert(toml::parse(text), {}, 0);
        root.line = 0;
        return root;
    } catch (const toml::parse_error& error) {
        const int line = static_cast<int>(error.source().begin.line);
        const std::string_view written = base::lineOf(text, line);
        if (written.find("“") != std::string_view::npos || written.find("”") != std::string_view::npos)
            throw Fault{line,
                        Message("rules", "This line has curly quotation marks. Use straight ones: \"like this\".")};
        throw Fault{line, Message("rules", "\"%1\" is not valid TOML. %2.")
                              .with(base::excerpt(base::trimmed(written)), base::excerpt(error.description(), 200))};
    }
}

void Problems::add(Problem problem)
{
    // A block is read once for each seat and direction, and would repeat its mistake each time.
    const auto same = [&](const Problem& other) {
        return other.line == problem.line && other.message == problem.message;
    };
    const bool hasRoom =
        m_problems.size() < mostProblems || (problem.severity == Problem::Severity::Error && !hasErrors());
    if (hasRoom && std::ranges::none_of(m_problems, same))
        m_problems.push_back(std::move(problem));
}

bool Problems::isFull() const
{
    return m_problems.size() >= mostProblems && hasErrors();
}

bool Problems::hasErrors() const
{
    return std::ranges::count(m_problems, Problem::Severity::Error, &Problem::severity) > 0;
}

std::vector<Problem> Problems::sorted() const
{
    std::vector<Problem> problems = m_problems;
    std::ranges::stable_sort(problems, {}, &Problem::line);
    return problems;
}

Message withSuggestion(const Message& complaint, std::string_view typed, std::span<const std::string> names)
{
    constexpr std::size_t fewChoices = 12;
    if (const std::optional<std::string> nearest = base::nearestName(typed, names))
        return Message("rules", "%1 Did you mean \"%2\"?").with(complaint, base::excerpt(*nearest));
    if (names.empty() || names.size() > fewChoices)
        return complaint;
    return Message("rules", "%1 Choose one of: %2.").with(complaint, base::excerpt(base::joined(names), 300));
}

} // namespace tafla::rules
