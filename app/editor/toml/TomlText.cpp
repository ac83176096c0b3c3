#include "editor/toml/TomlText.h"

#include "base/Text.h"
#include "editor/toml/Writing.h"

#include <algorithm>
#include <ranges>

namespace tafla::editor {
namespace {

constexpr std::size_t none = std::string_view::npos;

std::size_t lineStart(std::string_view text, std::size_t at)
{
    return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}

std::size_t nextLineStart(std::string_view text, std::size_t at)
{
    const std::size_t end = text.find('\n', at);
    return end == none ? text.size() : end + 1;
}

std::string_view between(std::string_view text, std::size_t begin, std::size_t end)
{
    return text.substr(begin, end - begin);
}

/// Where the comma after a value is, if one follows.
std::size_t commaAfter(std::string_view text, std::size_t at)
{
    while ((at = text.find_first_not_of(" \t\n", at)) != none && text[at] == '#')
        at = nextLineStart(text, at);
    return at != none && text[at] == ',' ? at : none;
}

/// Its place among the fields of a game, which is the order of a tidy file.
std::ptrdiff_t rankOf(const Path& path)
{
    const std::vector<rules::Field>& fields = rules::blocks().front().fields;
    return std::ranges::find(fields, std::get<std::string>(path.steps().front()), &rules::Field::name) - fields.begin();
}

} // namespace

TomlText::TomlText(std::string text) : m_text(std::move(text)), m_outline(outline(m_text)) {}

const Statement* TomlText::find(const Path& path) const
{
    const auto found = std::ranges::find(m_outline, path, &Statement::path);
    return found == m_outline.end() ? nullptr : &*found;
}

std::vector<const Statement*> TomlText::spelling(const Path& path) const
{
    std::vector<const Statement*> found;
    for (const Statement& statement : m_outline) {
        if (statement.path.isWithin(path)
            && (statement.isSection() || !m_outline[statement.holder].path.isWithin(path)))
            found.push_back(&statement);
    }
    return found;
}

bool TomlText::hasOwnLines(const Statement& statement) const
{
    if (statement.kind != Statement::Kind::Item)
        return statement.isSection() || m_outline[statement.holder].isSection();
    const auto [begin, end] = statement.whole;
    const std::string_view rest = between(m_text, end, nextLineStart(m_text, end));
    const std::size_t next = rest.find_first_not_of(" \t,\n");
    return base::trimmed(between(m_text, lineStart(m_text, begin), begin)).empty()
           && (next == none || rest[next] == '#');
}

/// With the comment lines right above it. Those at the head of the file are about the file.
Span TomlText::linesOf(const Statement& statement) const
{
    // A line of a string may look like a comment, so the search ends at the statement before.
    std::size_t floor = 0;
    for (const Statement& other : m_outline) {
        if (other.whole.end <= statement.whole.begin)
            floor = std::max(floor, other.whole.end);
    }
    std::size_t begin = lineStart(m_text, statement.whole.begin);
    while (floor > 0 && begin > 0) {
        const std::size_t above = lineStart(m_text, begin - 1);
        if (above < floor || !base::trimmed(between(m_text, above, begin)).starts_with('#'))
            break;
        begin = above;
    }
    return {begin, nextLineStart(m_text, statement.whole.end)};
}

Span TomlText::extentOf(const Path& path) const
{
    const std::vector<const Statement*> parts = spelling(path);
    return {linesOf(*parts.front()).begin, linesOf(*parts.back()).end};
}

std::size_t TomlText::placeForSection(const Path& path) const
{
    const Path parent = path.parent();
    const Statement* before = &m_outline.front();
    for (const Statement& section : m_outline) {
        if (section.kind == Statement::Kind::Heading
            && (parent.empty() ? rankOf(section.path) <= rankOf(path) : section.path.isWithin(parent)))
            before = &section;
    }
    return before->whole.end == 0 ? 0 : nextLineStart(m_text, before->whole.end);
}

void TomlText::splice(Span span, std::string_view text)
{
    m_text.replace(span.begin, span.end - span.begin, text);
    m_outline = outline(m_text);
}

void TomlText::addSection(std::size_t at, const std::string& section)
{
    const std::string_view above = between(m_text, 0, at);
    const char* gap = at == 0 || above.ends_with("\n\n") ? "" : above.ends_with('\n') ? "\n" : "\n\n";
    splice({at, at}, gap + section + (at < m_text.size() && m_text[at] != '\n' ? "\n" : ""));
}

/// With no `after`, it comes last.
void TomlText::addPair(const Statement& holder, const Statement* after, const Path& path, const Value& value)
{
    const std::string key = dottedKeys(path, holder.path.steps().size()) + " = ";
    if (holder.isSection()) {
        const std::size_t end = (after ? after : &holder)->whole.end;
        const std::size_t at = end == 0 ? 0 : nextLineStart(m_text, end);
        return splice({at, at}, (at > 0 && m_text[at - 1] != '\n' ? "\n" : "") + key + lineText(value) + "\n");
    }
    const std::size_t last = m_text.find_last_not_of(" \t", holder.value.end - 2);
    if (last == holder.value.begin)
        return splice(holder.value, "{ " + key + inlineText(value) + " }");
    const std::size_t at = after ? after->whole.end : last + 1;
    splice({at, at}, ", " + key + inlineText(value));
}

void TomlText::add(const Path& path, const Value& value)
{
    const Path parent = path.parent();
    if (const Statement* table = find(parent)) {
        const bool hasLines = std::ranges::any_of(m_outline, [&](const Statement& statement) {
            return statement.kind == Statement::Kind::Pair && &m_outline[statement.holder] == table;
        });
        const bool likeItsNeighbours = hasLines && Role::at(parent).holdsNames;
        if (table->isSection() && wantsHeading(path, value) && !likeItsNeighbours)
            return addSection(placeForSection(path), sectionText(path, value));
        return addPair(*table, nullptr, path, value);
    }

    // The table has no statement of its own: dotted keys or longer headings imply it.
    const std::vector<const Statement*> parts = spelling(parent);
    if (parts.empty()) {
        const auto& key = std::get<std::string>(path.steps().back());
        return add(parent, tableValue({{key, value}}));
    }
    for (const Statement* part : parts | std::views::reverse) {
        if (!part->isSection())
            return addPair(m_outline[part->holder], part, path, value);
    }
    if (wantsHeading(path, value))
        return addSection(placeForSection(path), sectionText(path, value));
    addSection(linesOf(*parts.front()).begin, "[" + dottedKeys(parent) + "]\n" + dottedKeys(path, parent.steps().size())
                                                  + " = " + lineText(value) + "\n");
}

void TomlText::replace(const Path& path, const Value& value)
{
    if (const Statement* old = find(path); old && !old->isSection()) {
        const bool onALine = old->kind == Statement::Kind::Pair && hasOwnLines(*old);
        return splice(old->value, onALine ? lineText(value) : inlineText(value));
    }
    eraseAll(path);
    if (std::holds_alternative<std::string>(path.steps().back()))
        add(path, value);
    else
        insert(path, value);
}

void TomlText::erase(const Statement& statement)
{
    Span span = statement.whole;
    const std::size_t comma = commaAfter(m_text, span.end);
    if (hasOwnLines(statement) && (comma == none || comma < nextLineStart(m_text, span.end))) {
        span = linesOf(statement);
        const bool gapFollows = span.end == m_text.size() || m_text[span.end] == '\n';
        if (gapFollows && between(m_text, 0, span.begin).ends_with("\n\n"))
            --span.begin;
    } else if (comma != none) {
        m_text.erase(comma, m_text.find_first_not_of(" \t", comma + 1) - comma);
    } else if (const std::size_t before = m_text.find_last_not_of(" \t", span.begin - 1); m_text[before] == ',') {
        span.begin = before;
    } else if (m_text[before] == '{') {
        span = {before + 1, m_text.find('}', span.end)};
    }
    m_text.erase(span.begin, span.end - span.begin);
}

void TomlText::eraseAll(const Path& path)
{
    // From the last, so that the places of the others hold.
    const std::vector<const Statement*> parts = spelling(path);
    for (const Statement* part : parts | std::views::reverse)
        erase(*part);
    m_outline = outline(m_text);
}

void TomlText::remove(const Path& path)
{
    const Path parent = path.parent();
    const bool isEntry = std::holds_alternative<std::string>(path.steps().back());
    const std::vector<const Statement*> parts = spelling(path);
    if (isEntry && parts.size() == 1 && parts == spelling(parent) && !parts[0]->isSection()) {
        // In place, since the order of pieces and the like has a meaning.
        const std::size_t skipped = m_outline[parts[0]->holder].path.steps().size();
        return splice(parts[0]->whole, dottedKeys(parent, skipped) + " = {}");
    }
    eraseAll(path);
    if (isEntry && spelling(parent).empty())
        add(parent, tableValue());
}

void TomlText::insert(const Path& item, const Value& value)
{
    const Path list = item.parent();
    const std::size_t index = std::get<std::size_t>(item.steps().back());
    const Statement* next = find(item);
    const Statement* previous = index > 0 ? find(list / (index - 1)) : nullptr;
    if (!next && !previous)
        return replace(list, listValue({value}));
    if (isMadeOfHeadings(list))
        return addSection(next ? extentOf(item).begin : extentOf(previous->path).end, sectionText(item, value));

    const Statement& neighbour = next ? *next : *previous;
    const auto [begin, end] = neighbour.whole;
    const std::size_t comma = commaAfter(m_text, end);
    if (!hasOwnLines(neighbour) || (comma != none && comma >= nextLineStart(m_text, end)))
        return next ? splice({begin, begin}, inlineText(value) + ", ") : splice({end, end}, ", " + inlineText(value));

    const std::string indent(between(m_text, lineStart(m_text, begin), begin));
    const std::size_t at = next ? linesOf(neighbour).begin : linesOf(neighbour).end;
    m_text.insert(at, indent + inlineText(value) + ",\n");
    splice({end, end}, !next && comma == none ? "," : "");
}

void TomlText::swapWithNext(const Path& item)
{
    const Path following = item.parent() / (std::get<std::size_t>(item.steps().back()) + 1);
    const Statement& first = *find(item);
    const Statement& second = *find(following);
    const auto isWholeLines = [&](const Statement& statement) {
        return hasOwnLines(statement)
               && commaAfter(m_text, statement.whole.end) < nextLineStart(m_text, statement.whole.end);
    };
    const bool byLines = first.isSection() || (isWholeLines(first) && isWholeLines(second));
    const Span a = byLines ? extentOf(item) : first.whole;
    const Span b = byLines ? extentOf(following) : second.whole;
    std::string swapped(between(m_text, b.begin, b.end));
    if (byLines && !swapped.ends_with('\n'))
        swapped += '\n';
    splice({a.begin, b.end}, swapped.append(between(m_text, a.end, b.begin)).append(between(m_text, a.begin, a.end)));
}

void TomlText::renameKey(const Path& path, std::string_view key)
{
    const auto keysIn = [](const Path& some) {
        return std::ranges::count_if(some.steps(), [](const Path::Step& step) { return step.index() == 0; });
    };
    for (const Statement& statement : m_outline | std::views::reverse) {
        const std::ptrdiff_t at = std::ssize(statement.keys) - 1 - (keysIn(statement.path) - keysIn(path));
        if (statement.path.isWithin(path) && at >= 0)
            m_text.replace(statement.keys[at].begin, statement.keys[at].end - statement.keys[at].begin, keyText(key));
    }
    m_outline = outline(m_text);
}

} // namespace tafla::editor
