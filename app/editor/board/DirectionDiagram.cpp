#include "editor/board/DirectionDiagram.h"

#include "base/Text.h"
#include "editor/board/SiteText.h"
#include "rules/program/Geography.h"

#include <algorithm>
#include <deque>

namespace tafla::editor {

using board::CellShape;
using board::Site;
using board::Way;

namespace {

board::Terrain compassRose(double pitch)
{
    board::Plan plan{.shape = CellShape::Graph, .pitch = pitch};
    for (int index = 0; index < 9; ++index) {
        const std::div_t place = std::div(index, 3);
        plan.graphCells.push_back({std::to_string(index), {1.5 * place.rem, 1.5 * place.quot}});
    }
    board::Terrain terrain = *board::layOut(plan);
    std::vector<std::vector<Site>> lines;
    lines.reserve(4);
    for (int index = 0; index < 4; ++index)
        lines.push_back({Site(index), Site(4), Site(8 - index)});
    board::addLines(terrain, lines);
    return terrain;
}

/// Wide enough for a leap of three cells. Its names are such that no track of the game can lie on it.
board::Terrain patchLike(const board::Plan& plan)
{
    const bool squares = plan.shape == CellShape::Square;
    board::Terrain terrain =
        plan.shape == CellShape::Graph
            ? compassRose(plan.pitch)
            : *board::layOut({.shape = plan.shape,
                              .outline = squares ? board::Outline::Rectangle : board::Outline::Hexagon,
                              .flatTop = plan.flatTop,
                              .columns = 7,
                              .rows = 7,
                              .size = plan.shape == CellShape::Hex ? 4 : 3,
                              .pitch = plan.pitch});
    for (board::SiteInfo& site : terrain.parts.sites)
        site.name = " " + site.name;
    return terrain;
}

Site middleOf(const board::Board& board)
{
    return board.siteAt((board.bounds().topLeft + board.bounds().bottomRight) * 0.5
                        + board::Point{0, board.pitch() / 4});
}

bool namesTheCompass(std::string_view expression)
{
    return std::ranges::any_of(base::split(expression, " (),_"),
                               [](std::string_view word) { return word == "up" || word == "down"; })
           || std::ranges::any_of(base::split(expression, " (),"),
                                  [](std::string_view word) { return word == "left" || word == "right"; });
}

} // namespace

DirectionDiagram::DirectionDiagram(const Survey& game, std::string_view expression)
    : m_survey(game, patchLike(game.plan())), m_middle(middleOf(m_survey.board()))
{
    for (const std::string& part : operandsOf(expression, "or")) {
        if (part != "track()")
            set(part, true);
    }
    m_relative = std::ranges::none_of(
        m_written, [](const std::string& part) { return !part.starts_with("leap") && namesTheCompass(part); });
}

std::optional<DirectionDiagram::Ways> DirectionDiagram::waysOf(const std::string& expression) const
{
    const Result<std::vector<int>> given = m_survey.ways(expression);
    if (!given || given->empty())
        return {};
    Ways ways;
    for (int way : *given) {
        const Site target = targetOf(way);
        if (!target.exists() && m_survey.terrain().ways[way].kind != Way::Kind::Corner)
            return {};
        if (target == m_middle)
            return {};
        // A graph's lines are shown as the compass directions in which they lie.
        if (board().shape() == CellShape::Graph) {
            for (way = 0; targetOf(way) != target;)
                ++way;
        }
        ways.insert(way);
    }
    return ways;
}

board::SiteSet DirectionDiagram::reached(int least, int most) const
{
    board::SiteSet sites;
    for (const int way : m_ways) {
        Site site = m_middle;
        for (int steps = 1; steps <= std::min(most, board().siteCount()) && site.exists(); ++steps) {
            site = m_survey.terrain().ways[way].next[site.index()];
            sites.insert(steps >= least ? site : Site());
        }
    }
    return sites;
}

std::string DirectionDiagram::wordFor(int way) const
{
    const int angle = m_survey.terrain().ways[way].angle;
    std::string name(board::compassName(m_relative ? (angle - forward() + 360) % 360 : angle));
    return m_relative ? rules::relativeName(name) : name;
}

std::string DirectionDiagram::stepsTo(Site cell) const
{
    // Forward comes first and then clockwise, so that a knight's leap reads: forward, forward, rightward.
    std::vector<int> sides = *m_survey.ways(m_survey.declares("side") ? "around" : "side");
    std::ranges::sort(sides, {},
                      [this](int way) { return (m_survey.terrain().ways[way].angle - forward() + 360) % 360; });
    std::map<Site, std::vector<std::string>> routes{{m_middle, {}}};
    for (std::deque<Site> open{m_middle}; !open.empty() && !routes.contains(cell); open.pop_front()) {
        for (const int way : sides) {
            const Site next = m_survey.terrain().ways[way].next[open.front().index()];
            if (next.exists() && routes.try_emplace(next, routes[open.front()]).second) {
                routes[next].push_back(wordFor(way));
                open.push_back(next);
            }
        }
    }
    return base::joined(routes[cell]);
}

bool DirectionDiagram::toggle(Site cell)
{
    if (!cell.exists() || cell == m_middle)
        return false;
    // A step is preferred to a leap. Two strips lead to a triangle's neighbour, so each is known by its second cell.
    const auto leadsThere = [&](int way) {
        const Way& found = m_survey.terrain().ways[way];
        const bool isStrip = board().shape() == CellShape::Triangle && found.kind == Way::Kind::Side;
        return !found.name.empty() && (targetOf(way) == cell || (isStrip && found.next[targetOf(way).index()] == cell));
    };
    Ways ways;
    for (int way = 0; way < std::ssize(m_survey.terrain().ways); ++way) {
        const bool straightOn = m_survey.terrain().ways[way].kind == Way::Kind::Other
                                && board().shape() == CellShape::Triangle
                                && distance(board()[cell].centre, board()[m_middle].centre) < 1.1 * board().pitch();
        if ((leadsThere(way) && !straightOn) || (m_ways.contains(way) && targetOf(way) == cell))
            ways.insert(way);
    }
    if (ways.empty())
        ways = waysOf("path(" + stepsTo(cell) + ")").value_or(Ways());
    const Ways before = m_ways;
    if (std::erase_if(m_ways, [&](int way) { return ways.contains(way); }) == 0)
        m_ways.insert(ways.begin(), ways.end());
    const std::string text = expression();
    Ways said;
    for (const std::string& part : operandsOf(text, "or"))
        said.merge(waysOf(part).value_or(Ways()));
    if (said != m_ways)
        m_ways = before;
    return m_ways != before;
}

bool DirectionDiagram::has(const std::string& word) const
{
    const std::optional<Ways> ways = waysOf(word);
    return ways ? std::ranges::includes(m_ways, *ways) : std::ranges::count(m_unshown, word) > 0;
}

void DirectionDiagram::set(const std::string& word, bool chosen)
{
    const std::optional<Ways> ways = waysOf(word);
    std::vector<std::string>& parts = ways ? m_written : m_unshown;
    std::erase(parts, word);
    if (chosen)
        parts.push_back(word);
    for (const int way : ways.value_or(Ways())) {
        if (chosen)
            m_ways.insert(way);
        else
            m_ways.erase(way);
    }
}

void DirectionDiagram::setRelative(bool relative)
{
    m_relative = relative;
    m_written.clear();
}

/// What may stand for several ways at once, best first.
std::vector<std::string> DirectionDiagram::groups() const
{
    std::vector<std::string> words;
    std::ranges::copy_if(m_written, std::back_inserter(words), [this](auto& word) { return m_survey.declares(word); });
    const auto offer = [&](std::initializer_list<const char*> builtIn) {
        std::ranges::copy_if(builtIn, std::back_inserter(words),
                             [this](auto word) { return !m_survey.declares(word); });
    };
    if (board().shape() != CellShape::Graph)
        offer({"around"});
    offer({"side", "diagonal"});
    if (m_relative)
        offer({"forward_diagonal", "backward_diagonal", "sideways"});
    std::ranges::copy_if(m_written, std::back_inserter(words), [](auto& word) { return word.starts_with("leap"); });
    std::vector<std::string> singles;
    std::vector<std::string> leaps;
    for (const int way : m_ways) {
        if (!m_survey.terrain().ways[way].name.empty()) {
            singles.push_back(wordFor(way));
        } else if (targetOf(way).exists()) {
            leaps.push_back("leap(" + stepsTo(targetOf(way)) + ")");
            singles.push_back("path(" + stepsTo(targetOf(way)) + ")");
        }
    }
    std::ranges::stable_sort(leaps, {}, [](const std::string& leap) {
        return std::pair(leap.find("left") != leap.npos || leap.find("back") != leap.npos, leap.size());
    });
    for (const std::vector<std::string>& more : {leaps, singles, m_written})
        words.insert(words.end(), more.begin(), more.end());
    return words;
}

std::string DirectionDiagram::expression() const
{
    std::vector<std::string> parts;
    Ways left = m_ways;
    for (const std::string& word : groups()) {
        const Ways ways = waysOf(word).value_or(Ways());
        if (std::ranges::includes(m_ways, ways) && std::erase_if(left, [&](int way) { return ways.contains(way); }) > 0)
            parts.push_back(word);
    }
    std::ranges::stable_partition(parts, [](const std::string& part) { return part == "forward"; });
    parts.insert(parts.end(), m_unshown.begin(), m_unshown.end());
    return base::joined(parts, " or ");
}

} // namespace tafla::editor
