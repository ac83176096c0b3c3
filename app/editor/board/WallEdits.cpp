#include "editor/board/WallEdits.h"

#include "base/Text.h"
#include "editor/Values.h"
#include "editor/board/SiteRenamer.h"
#include "editor/board/SiteText.h"
#include "rules/program/Geography.h"

#include <algorithm>

namespace tafla::editor {

using board::Point;
using board::Site;

namespace {

Point middleOf(const board::Segment& segment)
{
    return (segment.from + segment.to) * 0.5;
}

board::Segment sideOf(const board::SiteInfo& cell, std::size_t index)
{
    return {cell.outline[index % cell.outline.size()], cell.outline[(index + 1) % cell.outline.size()]};
}

/// The first of the so many neighbouring sides that are nearest to a point.
std::size_t nearestSides(const board::SiteInfo& cell, Point point, int count)
{
    std::vector<double> distances(cell.outline.size());
    for (std::size_t first = 0; first < distances.size(); ++first) {
        for (int step = 0; step < count; ++step)
            distances[first] += std::pow(distance(point, middleOf(sideOf(cell, first + step))), 2);
    }
    return std::ranges::min_element(distances) - distances.begin();
}

/// Rewrites one field of each wall, and removes the walls that are left with nothing.
template <typename Rewrite>
void rewriteWalls(Patch& patch, std::string_view field, const Rewrite& rewrite)
{
    for (std::size_t index = patch.at(Path("walls")).each().size(); index-- > 0;) {
        const Path path = Path("walls") / index / field;
        std::vector<std::string> lists;
        bool changed = false;
        for (const std::string_view list : base::split(patch.at(path).text, ",")) {
            const std::optional<std::string> other = rewrite(list);
            changed |= other.has_value();
            if (other != "")
                lists.emplace_back(other ? *other : base::trimmed(list));
        }
        if (changed && lists.empty())
            patch.remove(path.parent());
        else if (changed)
            patch.set(path, textValue(base::joined(lists)));
    }
}

void forgetDivision(Patch& patch, const Survey& survey, Site cell)
{
    rewriteWalls(patch, "inside", [&](std::string_view list) -> std::optional<std::string> {
        std::vector<Site> cells = survey.undivided().list(list).value_or(std::vector<Site>());
        return std::erase(cells, cell) > 0 ? std::optional(stretchText(survey.undivided().terrain(), cells))
                                           : std::nullopt;
    });
}

} // namespace

std::optional<SharedSide> sideNear(const Survey& survey, Point point)
{
    const board::Board& board = survey.undivided().board();
    const Site cell = board.siteAt(point);
    if (!cell.exists() || board.shape() == board::CellShape::Graph)
        return {};
    const board::Segment segment = sideOf(board[cell], nearestSides(board[cell], point, 1));
    const Site other = board.siteAt(middleOf(segment) * 2 - board[cell].centre);
    return other.exists() ? std::optional(SharedSide{cell, other, segment}) : std::nullopt;
}

bool hasWall(const Survey& survey, const SharedSide& side)
{
    return std::ranges::any_of(survey.terrain().parts.walls, [&](const board::Segment& wall) {
        return distance(middleOf(wall), middleOf(side.segment)) < survey.plan().pitch / 100;
    });
}

void setWall(Patch& patch, const Survey& survey, const SharedSide& side, bool built)
{
    const board::Terrain& terrain = survey.undivided().terrain();
    if (built == hasWall(survey, side))
        return;
    if (!built) {
        return rewriteWalls(patch, "between", [&](std::string_view list) -> std::optional<std::string> {
            const std::vector<Site> pair = survey.undivided().list(list).value_or(std::vector<Site>());
            return std::ranges::is_permutation(pair, std::array{side.cell, side.other}) ? std::optional("")
                                                                                        : std::nullopt;
        });
    }
    const auto [first, second] = std::minmax(side.cell, side.other);
    const std::string pair = terrain[first].name + " " + terrain[second].name;
    for (std::size_t index = patch.at(Path("walls")).each().size(); index-- > 0;) {
        const Path path = Path("walls") / index / "between";
        if (patch.at(path))
            return patch.set(path, textValue(patch.at(path).text + ", " + pair));
    }
    patch.append(Path("walls"), tableValue({{"between", textValue(pair)}}));
}

std::optional<Division> divisionNear(const Survey& survey, Point point, int sides)
{
    const board::Board& board = survey.undivided().board();
    const Site cell = board.siteAt(point);
    if (!cell.exists() || board.shape() == board::CellShape::Graph)
        return {};
    const board::SiteInfo& info = board[cell];
    sides = std::clamp(sides, 1, static_cast<int>(info.outline.size()) - 1);
    const std::size_t first = nearestSides(info, point, sides);
    std::vector<std::string> names;
    names.reserve(sides);
    for (int step = 0; step < sides; ++step)
        names.emplace_back(board::compassName(board::angleOf(middleOf(sideOf(info, first + step)) - info.centre)));
    return Division{
        cell, base::joined(names, " "), {sideOf(info, first).from, info.centre, sideOf(info, first + sides).from}};
}

bool isDivided(const Survey& survey, Site cell)
{
    return cell.exists() && survey.geography().find(survey.terrain()[cell].name + "b").exists();
}

void divideCell(Patch& patch, const Survey& survey, const Division& division)
{
    if (survey.terrain().siteCount() > survey.terrain().cellCount())
        return patch.refuse(
            Message("rules", "A board whose edges or corners hold pieces cannot have walls inside cells."));
    forgetDivision(patch, survey, division.cell);
    patch.append(Path("walls"), tableValue({{"inside", textValue(survey.terrain()[division.cell].name)},
                                            {"sides", textValue(division.sides)}}));
}

void uniteCell(Patch& patch, const Survey& survey, Site cell)
{
    if (!isDivided(survey, cell))
        return;
    std::vector<std::string> names;
    for (const board::SiteInfo& site : survey.terrain().parts.sites)
        names.push_back(site.name == survey.terrain()[cell].name + "b" ? "" : site.name);
    SiteRenamer(survey, survey.terrain(), std::move(names)).applyTo(patch);
    forgetDivision(patch, survey, cell);
}

} // namespace tafla::editor
