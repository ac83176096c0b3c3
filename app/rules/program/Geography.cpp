#include "rules/program/Geography.h"

#include "base/Text.h"
#include "board/Borders.h"
#include "rules/file/Spec.h"

#include <algorithm>
#include <set>

namespace tafla::rules {

using board::CellShape;
using board::Point;
using board::Site;
using board::SiteSet;
using board::Way;

namespace {

constexpr std::size_t mostWays = 512;
constexpr std::size_t longestSiteList = 8192;

} // namespace

std::string relativeName(std::string name)
{
    if (name == "left" || name == "right")
        return name + "ward";
    if (const std::size_t at = name.find("up"); at != std::string::npos)
        return name.replace(at, 2, "forward");
    return name.replace(name.find("down"), 4, "backward");
}

Geography::Geography(board::Terrain& terrain) : m_terrain(terrain)
{
    for (int index = 0; index < terrain.siteCount(); ++index)
        m_sites.emplace(base::lowerCase(terrain[Site(index)].name), Site(index));
}

Site Geography::find(std::string_view name) const
{
    if (const auto found = m_sites.find(base::lowerCase(name)); found != m_sites.end())
        return found->second;
    const std::size_t colon = name.find(':');
    return colon == std::string_view::npos ? Site()
                                           : board::borderOf(m_terrain.parts.sites, find(name.substr(0, colon)),
                                                             base::lowerCase(name.substr(colon + 1)));
}

Site Geography::need(std::string_view name) const
{
    const Site site = find(name);
    if (!site.exists())
        throw Fault{0, Message("rules", "The board has no site \"%1\".").with(base::excerpt(name))};
    return site;
}

std::vector<Site> Geography::list(std::string_view names) const
{
    std::vector<Site> sites;
    for (const std::string_view word : base::split(names)) {
        if (sites.size() > longestSiteList)
            throw Fault{0, Message("rules", "A list names more than the limit of %1 sites.").with(longestSiteList)};
        const std::size_t dots = word.find("..");
        const Site first = need(word.substr(0, dots));
        const Site last = dots == std::string_view::npos ? first : need(word.substr(dots + 2));
        const std::optional<std::int64_t> from = base::parseInteger(m_terrain[first].name);
        const std::optional<std::int64_t> to = base::parseInteger(m_terrain[last].name);
        if (m_terrain.plan.naming.winding && from && to) {
            for (std::int64_t number = *from; number != *to; number += from < to ? 1 : -1)
                sites.push_back(need(std::to_string(number)));
            sites.push_back(last);
            continue;
        }
        if (first == last || m_terrain.plan.naming.numbered || std::max(first, last).index() >= m_terrain.cellCount()) {
            for (int index = first.index(); index != last.index(); index += first < last ? 1 : -1)
                sites.emplace_back(index);
            sites.push_back(last);
            continue;
        }
        const board::Coordinates a = m_terrain.coordinates[first.index()];
        const board::Coordinates b = m_terrain.coordinates[last.index()];
        const auto start = static_cast<std::ptrdiff_t>(sites.size());
        for (const Site site : rows(a.row, b.row) & columns(a.column, b.column))
            sites.push_back(site);
        std::ranges::stable_sort(sites.begin() + start, sites.end(), {},
                                 [&](Site site) { return distance(m_terrain[site].centre, m_terrain[first].centre); });
    }
    return sites;
}

template <typename Test>
SiteSet Geography::cellsWhere(const Test& test) const
{
    SiteSet cells;
    for (int index = 0; index < m_terrain.cellCount(); ++index) {
        if (test(index))
            cells.insert(Site(index));
    }
    return cells;
}

SiteSet Geography::rows(int first, int last) const
{
    return cellsWhere([&](int cell) {
        return m_terrain.coordinates[cell].row >= std::min(first, last)
               && m_terrain.coordinates[cell].row <= std::max(first, last);
    });
}

SiteSet Geography::columns(int first, int last) const
{
    return cellsWhere([&](int cell) {
        const int column = m_terrain.coordinates[cell].column;
        return column >= std::min(first, last) && column <= std::max(first, last);
    });
}

std::vector<int> Geography::rankOfCells(int facing) const
{
    // The middle of a cell's extent, not its centre, so that triangles pointing either way share a rank.
    const Point forward = board::heading(facing);
    const auto along = [&](Point point) { return point.x * forward.x + point.y * forward.y; };
    std::vector<long> levels;
    for (int cell = 0; cell < m_terrain.cellCount(); ++cell) {
        const auto [rear, front] = std::ranges::minmax(m_terrain[Site(cell)].outline, {}, along);
        levels.push_back(std::lround(8 * (along(rear) + along(front)) / m_terrain.parts.pitch));
    }
    const std::set<long> distinct(levels.begin(), levels.end());
    const std::vector<long> sorted(distinct.begin(), distinct.end());
    std::vector<int> ranks;
    ranks.reserve(levels.size());
    for (const long level : levels)
        ranks.push_back(static_cast<int>(std::ranges::lower_bound(sorted, level) - sorted.begin()) + 1);
    return ranks;
}

SiteSet Geography::ranks(int facing, int first, int last) const
{
    const std::vector<int> ranks = rankOfCells(facing);
    const int highest = std::ranges::max(ranks);
    const auto counted = [&](int rank) { return rank < 0 ? highest + 1 + rank : rank; };
    return cellsWhere([&](int cell) {
        const int rank = ranks[cell];
        return rank >= std::min(counted(first), counted(last)) && rank <= std::max(counted(first), counted(last));
    });
}

SiteSet Geography::dark() const
{
    return cellsWhere(
        [&](int cell) { return (m_terrain.coordinates[cell].column + m_terrain.coordinates[cell].row) % 2 == 0; });
}

SiteSet Geography::edge(const std::vector<int>& ways) const
{
    return cellsWhere([&](int cell) {
        return std::ranges::any_of(ways, [&](int way) { return !m_terrain.ways[way].next[cell].exists(); });
    });
}

std::optional<int> Geography::compass(int angle) const
{
    const auto found = std::ranges::find_if(
        m_terrain.ways, [&](const Way& way) { return !way.name.empty() && way.angle == (angle % 360 + 360) % 360; });
    return found == m_terrain.ways.end() ? std::nullopt : std::optional<int>(found - m_terrain.ways.begin());
}

std::vector<int> Geography::ofKind(Way::Kind kind) const
{
    std::vector<int> ways;
    for (int way = 0; std::cmp_less(way, m_terrain.ways.size()); ++way) {
        if (m_terrain.ways[way].kind == kind)
            ways.push_back(way);
    }
    return ways;
}

std::vector<std::string> Geography::directionNames() const
{
    std::vector<std::string> names{"side",     "corner",           "diagonal",          "around",   "touching",
                                   "sideways", "forward_diagonal", "backward_diagonal", "straight", "mirror"};
    for (const Way& way : m_terrain.ways) {
        if (!way.name.empty())
            names.insert(names.end(), {way.name, relativeName(way.name)});
    }
    return names;
}

std::optional<std::vector<int>> Geography::named(std::string_view name, int facing)
{
    const bool squares = m_terrain.parts.shape == CellShape::Square;
    const int notch = compass(45) ? 45 : 30;
    if (name == "side" || (name == "straight" && !squares))
        return ofKind(Way::Kind::Side);
    if (name == "corner" || name == "diagonal")
        return ofKind(Way::Kind::Corner);
    if (name == "around" || name == "straight") {
        std::vector<int> ways = ofKind(Way::Kind::Side);
        std::ranges::copy(ofKind(Way::Kind::Corner), std::back_inserter(ways));
        return ways;
    }
    if (name == "touching")
        return ofKind(Way::Kind::Touching);
    if (name == "mirror")
        return std::vector{mirror()};
    if (name == "sideways")
        return turned({*compass(facing)}, 90);
    if (name == "forward_diagonal" || name == "backward_diagonal")
        return turned({*compass(facing)}, name == "forward_diagonal" ? notch : 180 - notch);
    for (const Way& way : m_terrain.ways) {
        if (!way.name.empty() && (way.name == name || relativeName(way.name) == name))
            return std::vector{*compass(way.angle + (way.name == name ? 0 : facing))};
    }
    return std::nullopt;
}

int Geography::usualFacing(int seat, int seats) const
{
    const int notch = compass(45) ? (seats <= 4 ? 90 : 45) : 30;
    return static_cast<int>(std::lround(360.0 * seat / seats / notch)) * notch % 360;
}

std::vector<int> Geography::turned(const std::vector<int>& ways, int degrees) const
{
    std::vector<int> result;
    for (const int way : ways) {
        for (const int turn : {-degrees, degrees}) {
            const int angle = m_terrain.ways[way].angle;
            const std::optional<int> other = angle == Way::noAngle ? std::nullopt : compass(angle + turn);
            if (!other)
                throw Fault{0,
                            Message("rules", "This board has no direction at %1 degrees to that one.").with(degrees)};
            result.push_back(*other);
        }
    }
    return result;
}

std::vector<int> Geography::aside(int way) const
{
    return turned({way}, compass(45) ? 90 : 60);
}

int Geography::opposite(int way)
{
    const Way& forth = m_terrain.ways[way];
    if (!forth.name.empty())
        return *compass(forth.angle + 180);
    std::vector<Site> back(forth.next.size());
    for (int index = m_terrain.siteCount() - 1; index >= 0; --index) {
        if (forth.next[index].exists())
            back[forth.next[index].index()] = Site(index);
    }
    return intern(std::move(back));
}

int Geography::path(const std::vector<int>& steps)
{
    // On a tiling the steps are taken on the endless floor, so a leap clears holes, walls and the board's rim.
    const bool overTheFloor = m_terrain.parts.shape != CellShape::Graph && std::ranges::all_of(steps, [&](int way) {
                                  return m_terrain.ways[way].angle != Way::noAngle;
                              });
    if (overTheFloor && !m_locator)
        m_locator.emplace(m_terrain);
    const board::Tiling tiling(m_terrain.plan);
    std::vector<Site> next(m_terrain.siteCount());
    for (int cell = 0; cell < m_terrain.cellCount(); ++cell) {
        Site site(cell);
        std::optional<Point> point = m_terrain[site].centre;
        for (const int way : steps) {
            if (overTheFloor)
                point = point ? tiling.step(*point, m_terrain.ways[way]) : point;
            else
                site = site.exists() ? m_terrain.ways[way].next[site.index()] : site;
        }
        next[cell] = !overTheFloor ? site : point ? m_locator->at(*point) : Site();
    }
    return intern(std::move(next));
}

std::vector<int> Geography::leaps(const std::vector<int>& steps)
{
    std::vector<int> ways;
    for (int turn = 0; turn < 360; turn += compass(45) ? 90 : 60) {
        for (const int sign : {1, -1}) {
            std::vector<int> turnedSteps;
            for (const int way : steps) {
                if (m_terrain.ways[way].name.empty())
                    throw Fault{0, Message("rules", "A leap is made of compass directions, such as up and right.")};
                turnedSteps.push_back(*compass(sign * m_terrain.ways[way].angle + turn));
            }
            ways.push_back(path(turnedSteps));
        }
    }
    return ways;
}

int Geography::track(const std::vector<std::vector<Site>>& paths)
{
    std::vector<Site> next(m_terrain.siteCount());
    for (const std::vector<Site>& sites : paths) {
        for (std::size_t i = 1; i < sites.size(); ++i) {
            if (std::exchange(next[sites[i - 1].index()], sites[i]).exists()) {
                throw Fault{0, Message("rules", "The track leaves %1 twice. For a fork, join two tracks with \"or\".")
                                   .with(m_terrain[sites[i - 1]].name)};
            }
        }
    }
    return intern(std::move(next));
}

int Geography::mirror()
{
    std::map<std::pair<int, int>, Site> cells;
    for (int cell = 0; cell < m_terrain.cellCount(); ++cell)
        cells.try_emplace({m_terrain.coordinates[cell].column, m_terrain.coordinates[cell].row}, cell);
    std::vector<Site> next(m_terrain.siteCount());
    for (const auto& [place, cell] : cells) {
        if (const auto found = cells.find({place.second, place.first}); found != cells.end())
            next[cell.index()] = found->second;
    }
    return intern(std::move(next));
}

int Geography::intern(std::vector<Site> next)
{
    std::vector<Way>& ways = m_terrain.ways;
    const auto found = std::ranges::find_if(
        ways, [&](const Way& way) { return way.angle == Way::noAngle && way.crossing.empty() && way.next == next; });
    if (found != ways.end())
        return static_cast<int>(found - ways.begin());
    if (ways.size() >= mostWays)
        throw Fault{0, Message("rules", "The game has more than the limit of %1 directions.").with(mostWays)};
    ways.push_back({.next = std::move(next)});
    return static_cast<int>(ways.size()) - 1;
}

} // namespace tafla::rules
