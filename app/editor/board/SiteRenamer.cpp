#include "editor/board/SiteRenamer.h"

#include "base/Text.h"
#include "editor/Renaming.h"
#include "editor/Values.h"
#include "editor/board/SiteText.h"
#include "rules/file/Syntax.h"
#include "rules/program/Geography.h"

#include <algorithm>
#include <ranges>

namespace tafla::editor {

using board::Site;

SiteRenamer::SiteRenamer(const Survey& before, const board::Terrain& after, std::vector<std::string> names)
    : m_before(before), m_after(after), m_names(std::move(names))
{
    for (int index = 0; index < after.siteCount(); ++index)
        m_afterByName.emplace(after[Site(index)].name, index);
}

SiteRenamer SiteRenamer::byPlace(const Survey& before, const board::Terrain& after)
{
    const board::Terrain& cells = before.undivided().terrain();
    const board::Locator locator(after);
    std::vector<std::string> names;
    for (const board::SiteInfo& site : before.terrain().parts.sites) {
        // An edge, a corner or the half of a cell is named after its cell.
        std::string_view stem = std::string_view(site.name).substr(0, site.name.find(':'));
        stem.remove_suffix(stem.ends_with('b') ? 1 : 0);
        const Site now = locator.at(cells[before.undivided().geography().find(stem)].centre);
        names.push_back(now.exists() ? after[now].name + site.name.substr(stem.size()) : "");
    }
    return {before, after, std::move(names)};
}

SiteRenamer SiteRenamer::byName(const Survey& before, const board::Terrain& after)
{
    const board::Board board(after.parts);
    std::vector<std::string> names;
    for (const board::SiteInfo& site : before.terrain().parts.sites)
        names.push_back(board.find(site.name).exists() ? site.name : "");
    return {before, after, std::move(names)};
}

std::optional<std::vector<std::string>> SiteRenamer::renamed(std::string_view list) const
{
    const Result<std::vector<Site>> sites = m_before.list(list);
    const auto stays = [this](Site site) {
        return base::lowerCase(m_names[site.index()]) == base::lowerCase(m_before.terrain()[site].name);
    };
    if (!sites || std::ranges::all_of(*sites, stays))
        return {};
    std::vector<std::string> names;
    for (const Site site : *sites)
        names.push_back(m_names[site.index()]);
    return names;
}

std::string SiteRenamer::written(std::vector<std::string> names, bool ordered) const
{
    std::vector<Site> sites;
    board::SiteSet set;
    for (const std::string& name : names) {
        const auto found = m_afterByName.find(name);
        const bool divided = m_before.terrain().cellCount() != m_before.undivided().terrain().cellCount();
        if (found == m_afterByName.end() || divided)
            return base::joined(names, " ");
        sites.push_back(found->second);
        set.insert(found->second);
    }
    return ordered ? stretchText(m_after, sites) : listText(m_after, set);
}

/// Lists between commas. One that is left with fewer than `least` sites goes.
std::string SiteRenamer::lists(std::string_view text, bool ordered, std::size_t least) const
{
    std::vector<std::string> kept;
    bool changed = false;
    for (const std::string_view list : base::split(text, ",")) {
        std::optional<std::vector<std::string>> names = renamed(list);
        changed |= names.has_value();
        if (!names)
            kept.emplace_back(base::trimmed(list));
        else if (std::erase(*names, ""); names->size() >= least)
            kept.push_back(written(std::move(*names), ordered));
    }
    return changed ? base::joined(kept) : std::string(text);
}

std::string SiteRenamer::expression(std::string_view text) const
{
    std::string result;
    while (!text.empty()) {
        const std::size_t length = std::max<std::size_t>(1, std::ranges::find_if_not(text, isInWord) - text.begin());
        const std::string word(text.substr(0, length));
        text.remove_prefix(length);
        const bool isCall = base::trimmed(text).starts_with('(');
        if (const std::size_t end = text.find(')');
            isCall && (word == "sites" || word == "track") && end != text.npos) {
            const std::size_t start = text.find('(') + 1;
            const bool track = word == "track";
            const std::string inside = lists(text.substr(start, end - start), track, track ? 2 : 1);
            result += inside.empty() && !track && end > start
                          ? "nowhere"
                          : std::string(word).append(text.substr(0, start)).append(inside) + ")";
            text.remove_prefix(end + 1);
            continue;
        }
        const bool isCell = !isCall && rules::isWord(word) && !m_before.declares(word)
                            && m_before.geography().find(word).exists() && !m_before.ways(word);
        const std::optional<std::vector<std::string>> names = isCell ? renamed(word) : std::nullopt;
        const std::string& name = names ? names->front() : word;
        result += !names || rules::isWord(name) ? name : name.empty() ? "nowhere" : "sites(" + name + ")";
    }
    return result;
}

std::string SiteRenamer::position(std::string_view text) const
{
    std::vector<std::string> words;
    bool changed = false;
    for (const std::string_view word : base::split(text)) {
        const std::size_t sign = word.find(word.starts_with("mark.") || word.starts_with("at=") ? '=' : '@');
        std::string list(sign == word.npos ? "" : word.substr(sign + 1));
        std::ranges::replace(list, ',', ' ');
        std::optional<std::vector<std::string>> names = renamed(list);
        changed |= names.has_value();
        if (!names)
            words.emplace_back(word);
        else if (std::erase(*names, ""); !names->empty())
            words.push_back(std::string(word.substr(0, sign + 1)) + base::joined(*names, ","));
    }
    return changed ? base::joined(words, " ") : std::string(text);
}

void SiteRenamer::collect(const Value& value, const Path& path, Changes& changes) const
{
    for (std::size_t index = 0; index < value.items.size(); ++index) {
        const Value& item = value.items[index];
        collect(item, value.type == Value::Type::List ? path / index : path / item.key, changes);
    }
    const rules::Field* field = value.type == Value::Type::Text ? fieldAt(path) : nullptr;
    if (!field || field->name == "holes")
        return;
    using enum rules::Field::Type;
    const bool isExpression = field->type >= Sites && field->type <= Expression;
    const std::string text = isExpression                                          ? expression(value.text)
                             : field->name == "between"                            ? lists(value.text, true, 2)
                             : field->name == "inside"                             ? lists(value.text, false, 1)
                             : field->name == "start" || field->name == "position" ? position(value.text)
                                                                                   : value.text;
    if (text != value.text)
        changes.emplace_back(path, text);
}

/// A line breaks in two where a point is gone.
void SiteRenamer::applyToLines(Patch& patch) const
{
    const Path path = Path("board") / "lines";
    Value lines = listValue();
    for (const Value& line : patch.at(path).each()) {
        const std::optional<std::vector<std::string>> names = renamed(line.text);
        if (!names) {
            lines.items.push_back(line);
            continue;
        }
        for (auto first = names->begin(); first != names->end();) {
            const auto end = std::find(first, names->end(), "");
            if (end - first > 1)
                lines.items.push_back(textValue(base::joined(std::span(first, end), " ")));
            first = end == names->end() ? end : end + 1;
        }
    }
    patch.set(path, lines);
}

void SiteRenamer::applyTo(Patch& patch) const
{
    Changes changes;
    collect(patch.file(), {}, changes);
    // From the end, so that taking out a wall leaves the other paths good.
    for (const auto& [path, text] : std::views::reverse(changes)) {
        if (text.empty() && path.isWithin(Path("walls")))
            patch.remove(path.parent());
        else
            patch.set(path, textValue(text));
    }
    applyToLines(patch);
}

} // namespace tafla::editor
