#include "editor/board/SiteText.h"

#include "base/Text.h"
#include "editor/Renaming.h"
#include "rules/file/Syntax.h"
#include "rules/program/Geography.h"

#include <algorithm>

namespace tafla::editor {

using board::Site;
using board::SiteSet;
using board::Terrain;

namespace {

/// A range would take in both halves of a divided cell, and on a graph it would change whenever a point moved.
bool takesRanges(const Terrain& terrain)
{
    return terrain.plan.shape != board::CellShape::Graph && !terrain[Site(terrain.cellCount() - 1)].name.ends_with('b');
}

/// Covers cells with blocks, each as wide and then as high as it can be, and returns what is left.
SiteSet takeBlocks(const Terrain& terrain, SiteSet sites, std::vector<std::string>& words)
{
    std::map<std::pair<int, int>, Site> cells; // By row, then column.
    for (int cell = 0; cell < terrain.cellCount(); ++cell)
        cells[{terrain.coordinates[cell].row, terrain.coordinates[cell].column}] = Site(cell);
    const auto isLeft = [&](int row, int column) {
        const auto found = cells.find({row, column});
        return found != cells.end() && sites.contains(found->second);
    };
    for (const auto& [place, first] : cells) {
        if (!sites.contains(first))
            continue;
        const int row = place.first;
        const int column = place.second;
        int width = 1;
        while (isLeft(row, column + width))
            ++width;
        int height = 0;
        for (bool whole = true; whole; height += whole) {
            for (int step = 0; step < width; ++step)
                whole = whole && isLeft(row + height, column + step);
        }
        for (int index = 0; index < width * height; ++index)
            sites.erase(cells.at({row + index / width, column + index % width}));
        const Site last = cells.at({row + height - 1, column + width - 1});
        words.push_back(terrain[first].name);
        if (last != first)
            words.back() += (width * height == 2 ? " " : "..") + terrain[last].name;
    }
    return sites;
}

std::string rangeCall(std::string_view function, int first, int last)
{
    return std::string(function) + "(" + std::to_string(first) + (first == last ? "" : ", " + std::to_string(last))
           + ")";
}

/// An expression without the lists of exceptions that describeSites puts after it. Empty if it is only a list.
std::string withoutExceptions(std::string_view expression)
{
    std::string text(base::trimmed(expression));
    for (const auto& [word, exception] : {std::pair{"or", "sites("}, {"and", "not sites("}}) {
        std::vector<std::string> parts = operandsOf(text, word);
        if (parts.size() > 1 && parts.back().starts_with(exception)
            && parts.back().find(')') + 1 == parts.back().size()) {
            parts.pop_back();
            text = base::joined(parts, std::string(" ") + word + " ");
        }
    }
    return text.find("sites(") != std::string::npos || text == "nowhere" ? "" : text;
}

/// Keeps the shortest of the expressions that it is offered, each with the exceptions that it needs.
class Describer {
public:
    Describer(const Survey& survey, const SiteSet& wanted, int seat) : m_survey(survey), m_wanted(wanted), m_seat(seat)
    {
        const std::string list = listText(survey.terrain(), wanted);
        m_best = "sites(" + list + ")";
        m_cost = static_cast<double>(base::split(list).size());
    }

    const std::string& best() const { return m_best; }

    /// Costs count names. `exact` is this expression's own if it needs no exceptions, and `rough` if it does.
    void offer(std::string text, double exact, double rough)
    {
        const Result<SiteSet> given = exact < m_cost ? m_survey.sites(text, m_seat) : fail({});
        if (!given || (*given != m_wanted && rough + 1 >= m_cost))
            return;
        const std::string less = listText(m_survey.terrain(), *given - m_wanted);
        const std::string more = listText(m_survey.terrain(), m_wanted - *given);
        const auto names = static_cast<double>(base::split(less).size() + base::split(more).size());
        const double cost = names == 0 ? exact : rough + names;
        if (cost >= m_cost)
            return;
        if (!less.empty())
            text = (operandsOf(text, "or").size() > 1 ? "(" + text + ")" : text) + " and not sites(" + less + ")";
        m_best = more.empty() ? text : text + " or sites(" + more + ")";
        m_cost = cost;
    }

    void offerWord(const std::string& word)
    {
        if (!m_survey.declares(word))
            offer(word, 0.4, 1.9);
    }

    /// The rows, columns or ranks that are mostly wanted, whole or in one colour of the chequer pattern.
    void offerBands(std::string_view function, const std::vector<int>& levels)
    {
        const int highest = std::ranges::max(levels);
        for (const std::string colour : {"", "dark", "light"}) {
            const Result<SiteSet> among = m_survey.sites(colour.empty() ? "all" : colour);
            if (!among || m_survey.declares(colour))
                continue;
            std::vector<int> balance(highest + 1);
            for (int cell = 0; cell < std::ssize(levels); ++cell)
                balance[levels[cell]] += !among->contains(Site(cell)) ? 0 : m_wanted.contains(Site(cell)) ? 1 : -1;
            const auto mostly = [](int sum) { return sum > 0; };
            auto first = static_cast<int>(std::ranges::find_if(balance, mostly) - balance.begin());
            auto last = static_cast<int>(balance.rend() - std::find_if(balance.rbegin(), balance.rend(), mostly)) - 1;
            if (first > last)
                continue;
            if (function == "rank" && first > (highest + 1) / 2) {
                first -= highest + 1;
                last -= highest + 1;
            }
            const std::string band = rangeCall(function, first, last);
            offer(colour.empty() ? band : std::string(band).append(" and ").append(colour), colour.empty() ? 0.5 : 0.6,
                  1.9);
        }
    }

private:
    const Survey& m_survey;
    const SiteSet& m_wanted;
    int m_seat;
    std::string m_best;
    double m_cost;
};

/// Such as `rank(1) and (column(2) or column(7))`, which may serve every seat where a list would not.
std::string ranksAndColumns(const Survey& survey, const SiteSet& sites)
{
    const std::vector<int> ranks = survey.geography().rankOfCells(survey.facing(0));
    std::map<int, int> runs; // Of columns: the last by the first.
    std::vector<int> columns;
    std::vector<int> used;
    for (const Site site : sites& survey.terrain().sitesOf(board::SiteKind::Cell)) {
        columns.push_back(survey.terrain().coordinates[site.index()].column);
        used.push_back(ranks[site.index()]);
    }
    std::ranges::sort(columns);
    for (const int column : columns)
        (runs.empty() || runs.rbegin()->second + 1 < column ? runs[column] : runs.rbegin()->second) = column;
    if (runs.empty() || runs.size() > 2)
        return "nowhere";
    std::vector<std::string> parts;
    parts.reserve(runs.size());
    for (const auto& [first, last] : runs)
        parts.push_back(rangeCall("column", first, last));
    return rangeCall("rank", std::ranges::min(used), std::ranges::max(used)) + " and "
           + (parts.size() == 1 ? parts[0] : "(" + base::joined(parts, " or ") + ")");
}

} // namespace

std::string listText(const Terrain& terrain, const SiteSet& sites)
{
    std::vector<std::string> words;
    std::vector<Site> rest;
    for (const Site site :
         takesRanges(terrain) && !terrain.plan.naming.numbered ? takeBlocks(terrain, sites, words) : sites)
        rest.push_back(site);
    if (terrain.plan.naming.numbered) {
        std::ranges::stable_sort(rest, {}, [&](Site site) { return base::parseInteger(terrain[site].name); });
        return stretchText(terrain, rest);
    }
    for (const Site site : rest)
        words.push_back(terrain[site].name);
    return base::joined(words, " ");
}

std::string stretchText(const Terrain& terrain, std::span<const Site> sites)
{
    // Nothing, unless the step is one that a range can stand for.
    const auto stepTo = [&](std::size_t at) -> std::optional<std::pair<long, long>> {
        if (at >= sites.size() || std::max(sites[at - 1], sites[at]).index() >= terrain.cellCount()
            || !takesRanges(terrain))
            return {};
        const board::Coordinates from = terrain.coordinates[sites[at - 1].index()];
        const board::Coordinates to = terrain.coordinates[sites[at].index()];
        std::pair<long, long> step{to.column - from.column, to.row - from.row};
        if (terrain.plan.naming.numbered)
            step = {std::stol(terrain[sites[at]].name) - std::stol(terrain[sites[at - 1]].name), 0};
        return std::abs(step.first) + std::abs(step.second) == 1 ? std::optional(step) : std::nullopt;
    };
    std::vector<std::string> words;
    for (std::size_t first = 0; first < sites.size(); ++first) {
        std::size_t last = first;
        while (stepTo(last + 1) && stepTo(last + 1) == stepTo(first + 1))
            ++last;
        words.push_back(terrain[sites[first]].name);
        if (last >= first + 2) {
            words.back() += ".." + terrain[sites[last]].name;
            first = last;
        }
    }
    return base::joined(words, " ");
}

std::string describeSites(const Survey& survey, const SiteSet& sites, std::string_view before, int seat, bool ranks)
{
    if (sites.empty())
        return "nowhere";
    Describer describer(survey, sites, seat);
    if (const std::string manner = withoutExceptions(before); !manner.empty())
        describer.offer(manner, 0, 0.75);
    describer.offerWord(survey.terrain().siteCount() == survey.terrain().cellCount() ? "all" : "cells");
    if (survey.plan().shape == board::CellShape::Graph || sites.size() < 3)
        return describer.best();

    describer.offerWord("dark");
    describer.offerWord("light");
    if (ranks)
        describer.offerBands("rank", survey.geography().rankOfCells(survey.facing(seat)));
    for (const auto& [function, axis] :
         {std::pair{"row", &board::Coordinates::row}, {"column", &board::Coordinates::column}}) {
        std::vector<int> levels;
        std::ranges::transform(survey.terrain().coordinates, std::back_inserter(levels), axis);
        describer.offerBands(function, levels);
    }
    if (!survey.declares("side"))
        describer.offer("edge(side)", 0.7, 1.9);
    return describer.best();
}

void setSitesBySeat(Patch& patch, const Survey& survey, const Path& field, const std::vector<SiteSet>& bySeat)
{
    const Value before = patch.at(field);
    const auto givesAll = [&](const Value& value) {
        const Result<std::vector<SiteSet>> given = survey.sitesBySeat(value);
        return given && *given == bySeat;
    };
    if (givesAll(before))
        return;
    const bool same = std::ranges::count(bySeat, bySeat.front()) == std::ssize(bySeat);
    const auto describe = [&](int seat) {
        return describeSites(survey, bySeat[seat], forSeat(before, seat).text, seat, !same);
    };
    std::vector<std::string> texts{describe(0)};
    const auto servesAll = [&](const std::string& text) { return givesAll(textValue(text)) && (texts = {text}, true); };
    const bool tiled = survey.plan().shape != board::CellShape::Graph;
    if (!servesAll(std::string(texts.front())) && !servesAll(describeSites(survey, bySeat.front(), {}, 0, !same))
        && !(tiled && servesAll(ranksAndColumns(survey, bySeat.front())))) {
        for (int seat = 1; seat < survey.seatCount(); ++seat)
            texts.push_back(describe(seat));
    }
    patch.set(field, oneOrEach(texts));
}

void changeSites(Patch& patch, const Survey& survey, const Path& field, board::Seat seat, const SiteSet& sites,
                 bool add)
{
    Result<std::vector<SiteSet>> bySeat = survey.sitesBySeat(patch.at(field));
    if (!bySeat)
        return patch.refuse(bySeat.error());
    for (int index = 0; index < survey.seatCount(); ++index) {
        SiteSet& own = (*bySeat)[index];
        if (!seat.exists() || seat.index() == index)
            own = add ? own | sites : own - sites;
    }
    setSitesBySeat(patch, survey, field, *bySeat);
}

std::vector<std::string> operandsOf(std::string_view expression, std::string_view word)
{
    const auto isWordAt = [&](std::size_t at) { return at < expression.size() && isInWord(expression[at]); };
    std::vector<std::string> parts;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at <= expression.size(); ++at) {
        const std::string_view rest = expression.substr(at);
        depth += rest.starts_with('(') - rest.starts_with(')');
        const bool joins = depth == 0 && rest.starts_with(word) && !isWordAt(at - 1) && !isWordAt(at + word.size());
        if (!joins && !rest.empty())
            continue;
        if (const std::string_view part = base::trimmed(expression.substr(start, at - start)); !part.empty())
            parts.emplace_back(part);
        start = at + word.size();
    }
    return parts;
}

} // namespace tafla::editor
