#include "editor/Renaming.h"

#include "base/Text.h"
#include "editor/Values.h"
#include "rules/file/Syntax.h"

#include <algorithm>
#include <array>

namespace tafla::editor {
namespace {

using Is = rules::Field::Type;

/// They share one set of names.
constexpr std::array<std::string_view, 7> namingTables{"options", "regions", "directions", "define",
                                                       "pieces",  "marks",   "counters"};

enum class Named : std::uint8_t { Word, Cell, Deck };

class Renamer {
public:
    Renamer(Named named, std::string from, std::string to)
        : m_named(named), m_from(std::move(from)), m_to(std::move(to))
    {
    }

    /// How many uses it changed.
    int visit(Value& value, const Role& role) const
    {
        int uses = isSingle(value) && role.field ? renameIn(value.text, *role.field) : 0;
        for (Value& item : value.items)
            uses += visit(item, role.inner(value.type == Value::Type::List ? Path::Step(std::size_t{0}) : item.key));
        return uses;
    }

private:
    int renameIn(std::string& text, const rules::Field& field) const
    {
        if (m_named == Named::Deck && field.type != Is::Text)
            return field.name == "draw" ? replaceWhole(text) : 0;
        switch (field.type) {
        case Is::Name:
            return m_named == Named::Word && field.name != "draw" && field.name != "play" ? replaceWhole(text) : 0;
        case Is::Text:
            if (field.name == "seats" || field.name == "shuffle") // A script's, which name options.
                return m_named == Named::Word ? replaceWhole(text) : 0;
            if (field.name == "position" || field.name == "start")
                return replaceInPosition(text);
            return m_named == Named::Cell && field.name == "lines" ? replaceWords(text) : 0;
        case Is::Sites:
        case Is::Number:
        case Is::Range:
        case Is::Test:
        case Is::Directions:
        case Is::Expression: return replaceWords(text);
        default: return 0;
        }
    }

    int replaceWhole(std::string& text) const { return text == m_from ? (text = m_to, 1) : 0; }

    /// In a position, a name follows a dot, as in `1.pawn@a2` and `counter.coins=3`, and a cell follows @, = or a
    /// comma.
    int replaceInPosition(std::string& text) const
    {
        const std::string_view leads = m_named == Named::Cell ? "@=," : ".";
        int uses = 0;
        for (std::size_t at = 0; (at = text.find_first_of(leads, at)) != std::string::npos;) {
            ++at;
            const std::size_t length = std::find_if_not(text.begin() + at, text.end(), isInWord) - text.begin() - at;
            if (text.compare(at, length, m_from) == 0) {
                text.replace(at, length, m_to);
                ++uses;
            }
        }
        return uses;
    }

    /// Word by word and not through a tree, so that spacing stays and a faulty expression is served too.
    int replaceWords(std::string& text) const
    {
        int uses = 0;
        for (std::size_t at = 0; at < text.size(); ++at) {
            const std::size_t end = std::find_if_not(text.begin() + at, text.end(), isInWord) - text.begin();
            const std::string word = text.substr(at, end - at);
            const std::size_t next = text.find_first_not_of(" \t\n", end);
            const bool isCall = next != std::string::npos && text[next] == '(';
            if (isCall && m_named != Named::Cell && (word == "sites" || word == "track")) {
                at = std::min(text.find(')', end), text.size());
            } else if (!isCall && word == m_from) {
                text.replace(at, word.size(), m_to);
                at += m_to.size();
                ++uses;
            } else {
                at = end;
            }
        }
        return uses;
    }

    Named m_named;
    std::string m_from;
    std::string m_to;
};

std::optional<Named> whatIsNamed(const Path& table)
{
    if (table == Path("decks"))
        return Named::Deck;
    if (table == Path("board") / "cells")
        return Named::Cell;
    if (std::ranges::any_of(namingTables, [&](std::string_view key) { return table == Path(key); }))
        return Named::Word;
    return {};
}

bool holdsWord(std::string_view text, std::string_view word)
{
    for (std::size_t at = 0; (at = text.find(word, at)) != std::string_view::npos; ++at) {
        const std::size_t end = at + word.size();
        if ((at == 0 || !isInWord(text[at - 1])) && (end == text.size() || !isInWord(text[end])))
            return true;
    }
    return false;
}

} // namespace

bool isInWord(char sign)
{
    return rules::isWord(std::string{'a', sign});
}

Result<Value> withUsesRenamed(Value file, const Path& entry, const std::string& name)
{
    const std::optional<Named> named = whatIsNamed(entry.parent());
    const std::string quoted = base::excerpt(name);
    const bool declared =
        named == Named::Word && std::ranges::any_of(namingTables, [&](auto key) { return bool(file[key][name]); });
    if (declared || valueAt(file, entry.parent() / name))
        return fail(Message("editor", "The name \"%1\" is already taken. Choose another.").with(quoted));
    if (!named)
        return file;
    if (!rules::isWord(name) && (named != Named::Cell || !base::parseInteger(name))) {
        return fail(Message("editor", "\"%1\" cannot be a name. Use letters, digits and _, and begin with a letter.")
                        .with(quoted));
    }

    const Role top = Role::at({});
    const auto& old = std::get<std::string>(entry.steps().back());
    // In Lua the same word may well mean something else, so it cannot be renamed unseen.
    if (holdsWord(file["script"]["lua"].text, old))
        return fail(Message("editor", "The script uses \"%1\". Rename it in the file's text, in both places.")
                        .with(base::excerpt(old)));
    // A name hides a built-in word or a cell, which would change the rules that use that.
    if (named == Named::Word && Renamer(*named, name, name).visit(file, top) > 0
        && Renamer(*named, old, old).visit(file, top) > 0)
        return fail(Message("editor", "The rules already use \"%1\" for something else. Choose another.").with(quoted));
    Renamer(*named, old, name).visit(file, top);
    return file;
}

} // namespace tafla::editor
