#include "record/sgf/Syntax.h"

#include "base/Text.h"
#include "record/sgf/Sgf.h"

#include <algorithm>

namespace tafla::record::sgf {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool isNamePart(char sign)
{
    return (sign >= 'A' && sign <= 'Z') || (sign >= 'a' && sign <= 'z') || (sign >= '0' && sign <= '9') || sign == '_';
}

/// One server writes its line ends as the four signs \r\n.
std::size_t pastBlanks(std::string_view text, std::size_t at)
{
    for (; at < text.size(); ++at) {
        if (text.substr(at, 2) == "\\r" || text.substr(at, 2) == "\\n")
            ++at;
        else if (static_cast<unsigned char>(text[at]) > ' ')
            break;
    }
    return std::min(at, text.size());
}

std::size_t pastName(std::string_view text, std::size_t at)
{
    while (at < text.size() && isNamePart(text[at]))
        ++at;
    return at;
}

bool opensField(std::string_view text, std::size_t at)
{
    const std::size_t end = pastName(text, at);
    return end > at && text.substr(pastBlanks(text, end)).starts_with('[');
}

/// Whether the game's own syntax can go on from here.
bool goesOn(std::string_view text, std::size_t at)
{
    at = pastBlanks(text, at);
    return at == text.size() || text[at] == '[' || text[at] == ';' || text[at] == '(' || text[at] == ')'
           || opensField(text, at);
}

/// The ] of the value that opens at `at`. Servers leave those of their users' ranks unescaped, as in
/// C[ann [3k]: hello], so one that closes a [ inside the value counts only if the game can go on after it.
std::size_t valueEnd(std::string_view text, std::size_t at)
{
    bool nested = false;
    for (++at; at < text.size(); ++at) {
        if (text[at] == '\\')
            ++at;
        else if (text[at] == '[')
            nested = true;
        else if (text[at] == ']' && (!std::exchange(nested, false) || goesOn(text, at + 1)))
            return at;
    }
    return nowhere;
}

/// Some files leave out the root's semicolon.
bool opensTree(std::string_view text, std::size_t at)
{
    at = pastBlanks(text, at + 1);
    return text.substr(at).starts_with(';') || opensField(text, at);
}

bool opensRoot(std::string_view text, std::size_t at)
{
    return text[at - 1] == '\n' && beginsLikeARoot(text.substr(at + 1));
}

/// Just past the ) that closes the tree at `at`, or where the next game interrupts it.
std::size_t treeEnd(std::string_view text, std::size_t at)
{
    for (std::size_t depth = 0; at < text.size(); ++at) {
        if (text[at] == '[')
            at = std::min(valueEnd(text, at), text.size() - 1);
        else if (text[at] == '(' && depth == 1 && opensRoot(text, at))
            return at;
        else if (text[at] == '(')
            ++depth;
        else if (text[at] == ')' && --depth == 0)
            return at + 1;
    }
    return text.size();
}

std::string nameOf(std::string_view written)
{
    const auto isSmall = [](char sign) { return sign >= 'a' && sign <= 'z'; };
    std::string name(written);
    if (std::ranges::all_of(name, isSmall))
        std::ranges::transform(name, name.begin(), [](char sign) { return static_cast<char>(sign & ~0x20); });
    std::erase_if(name, isSmall);
    return name;
}

} // namespace

std::vector<Collection::Entry> split(std::string_view text, std::size_t most)
{
    std::vector<Collection::Entry> entries;
    int line = 1;
    std::size_t counted = 0;
    for (std::size_t at = text.find('('); at != nowhere && entries.size() < most; at = text.find('(', at)) {
        if (!opensTree(text, at)) {
            ++at;
            continue;
        }
        line += static_cast<int>(std::ranges::count(text.substr(counted, at - counted), '\n'));
        counted = at;
        at = treeEnd(text, at);
        // Moves after a ) too many are a fault in this game, and not some text between games.
        if (const std::size_t next = pastBlanks(text, at); text.substr(next).starts_with(';') && opensTree(text, next))
            at = pastName(text, next + 1);
        entries.push_back({line, static_cast<std::uint32_t>(counted), static_cast<std::uint32_t>(at)});
    }
    return entries;
}

class Syntax::Parser {
public:
    explicit Parser(Passage passage) : m_text(passage.text), m_line(passage.line) {}

    tl::expected<Syntax, Fault> run(bool onlyRoot) &&
    {
        const int firstLine = m_line;
        for (advance(pastBlanks(m_text, 0)); m_at < m_text.size(); advance(pastBlanks(m_text, m_at))) {
            if (onlyRoot && m_current == 0 && !isNamePart(m_text[m_at]))
                return std::move(m_syntax);
            if (Message fault = step(); !fault.empty())
                return tl::unexpected(Fault{m_line, std::move(fault)});
        }
        if (!m_forks.empty() || m_syntax.m_nodes.empty())
            return tl::unexpected(
                Fault{firstLine,
                      Message("record", "The game that opens here is never closed with ). It may have been cut off.")});
        return std::move(m_syntax);
    }

private:
    void advance(std::size_t to)
    {
        m_line += static_cast<int>(std::ranges::count(m_text.substr(m_at, to - m_at), '\n'));
        m_at = to;
    }

    Message step()
    {
        const char sign = m_text[m_at];
        if (m_forks.empty() && (sign != '(' || !m_syntax.m_nodes.empty()))
            return Message("record", "The game goes on here, after the ) that closes it.");
        if (sign == '(') {
            // The game's own bracket is no variation.
            if (std::ssize(m_forks) > deepestVariation)
                return tooDeep();
            m_forks.push_back(m_current);
            m_inNode = false;
        } else if (sign == ')') {
            m_current = m_forks.back();
            m_forks.pop_back();
            m_inNode = false;
        } else if (sign == ';') {
            ++m_at;
            return addNode();
        } else {
            return addField();
        }
        ++m_at;
        return {};
    }

    Message addNode()
    {
        std::vector<Node>& nodes = m_syntax.m_nodes;
        if (std::ssize(nodes) > mostNodes)
            return tooManyNodes();
        const int parent = nodes.empty() ? -1 : std::max(m_current, 0);
        if (parent >= 0)
            ++nodes[parent].children;
        m_current = static_cast<int>(nodes.size());
        nodes.push_back({.parent = parent, .line = m_line, .firstField = m_syntax.m_fields.size()});
        m_inNode = true;
        return {};
    }

    Message addField()
    {
        if (!opensField(m_text, m_at))
            return Message("record", "A property such as B[pd] is expected here, not \"%1\".")
                .with(base::excerpt(m_text.substr(m_at, 80), 20));
        if (Message fault = m_inNode ? Message() : addNode(); !fault.empty())
            return fault;
        const std::size_t nameEnd = pastName(m_text, m_at);
        Field field{nameOf(m_text.substr(m_at, nameEnd - m_at)), m_syntax.m_values.size()};
        for (advance(pastBlanks(m_text, nameEnd)); m_text.substr(m_at).starts_with('['); ++field.valueCount) {
            const std::size_t end = valueEnd(m_text, m_at);
            if (end == nowhere)
                return Message("record", "The value of %1 that opens here is never closed with ].")
                    .with(base::excerpt(field.name));
            if (std::ssize(m_syntax.m_values) >= mostDetails)
                return tooManyDetails();
            m_syntax.m_values.push_back(m_text.substr(m_at + 1, end - m_at - 1));
            advance(pastBlanks(m_text, end + 1));
        }
        m_syntax.m_fields.push_back(std::move(field));
        ++m_syntax.m_nodes.back().fieldCount;
        return {};
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    int m_line;
    Syntax m_syntax;
    std::vector<int> m_forks;
    int m_current = -1;
    bool m_inNode = false;
};

tl::expected<Syntax, Fault> Syntax::parse(Passage passage, bool onlyRoot)
{
    return Parser(passage).run(onlyRoot);
}

const Syntax::Field* Syntax::find(const Node& node, std::string_view name) const
{
    const std::span<const Field> all = fields(node);
    const auto found = std::ranges::find(all, name, &Field::name);
    return found == all.end() ? nullptr : &*found;
}

std::string Syntax::text(const Node& node, std::string_view name) const
{
    const Field* field = find(node, name);
    return field ? std::string(base::trimmed(unescaped(values(*field).front()))) : "";
}

std::string unescaped(std::string_view value)
{
    std::string text;
    text.reserve(value.size());
    bool escaped = false;
    for (const char sign : value) {
        if (sign == '\r')
            continue;
        const bool escapes = sign == '\\' && !escaped;
        if (!escapes && !(escaped && sign == '\n'))
            text += sign;
        escaped = escapes;
    }
    return text;
}

std::string bracketed(std::string_view text)
{
    std::string value = "[";
    for (const char sign : text) {
        if (sign == '[' || sign == ']' || sign == '\\')
            value += '\\';
        value += sign;
    }
    return value + ']';
}

bool beginsLikeARoot(std::string_view node)
{
    const std::string_view start = node.substr(0, 4);
    return start == ";GM[" || start == ";FF[" || start == ";CA[" || start == ";SZ[";
}

} // namespace tafla::record::sgf
