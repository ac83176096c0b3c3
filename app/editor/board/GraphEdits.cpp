#include "editor/board/GraphEdits.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "board/Tiling.h"
#include "editor/Values.h"
#include "editor/board/SiteRenamer.h"

#include <algorithm>

namespace tafla::editor {

using board::Point;
using board::Site;

namespace {

using Line = std::vector<Site>;

Path pointsPath()
{
    return Path("board") / "cells";
}

Path linesPath()
{
    return Path("board") / "lines";
}

/// To a hundredth of a cell, which keeps the file readable.
Value roundedList(std::initializer_list<double> numbers)
{
    Value list = listValue();
    for (const double number : numbers)
        list.items.push_back(numberValue(std::round(100 * number) / 100 + 0.0));
    return list;
}

Value placeValue(const board::Terrain& terrain, Point at)
{
    return roundedList({at.x / terrain.parts.pitch, at.y / terrain.parts.pitch});
}

Value lineValue(const board::Terrain& terrain, std::span<const Site> line)
{
    std::vector<std::string> names;
    for (const Site site : line)
        names.push_back(terrain[site].name);
    return textValue(base::joined(names, " "));
}

Line::const_iterator findLink(const Line& line, Site a, Site b)
{
    return std::ranges::adjacent_find(line, [&](Site x, Site y) { return std::minmax(x, y) == std::minmax(a, b); });
}

/// Give or take what a hand and a gentle curve do.
bool isStraight(const board::Terrain& terrain, Site a, Site b, Site c)
{
    constexpr int widestBend = 25;
    const int bend =
        board::angleOf(terrain[c].centre - terrain[b].centre) - board::angleOf(terrain[b].centre - terrain[a].centre);
    return (bend + 360 + widestBend) % 360 <= 2 * widestBend;
}

/// A picture with no place of its own fills the board, and would stretch under the points that are drawn over it.
void pinPicture(Patch& patch, const Survey& survey)
{
    if (!patch.at(Path("board") / "picture") || patch.at(Path("board") / "picture_box"))
        return;
    const board::Box box = survey.board().bounds();
    placePicture(patch, survey, (box.topLeft + box.bottomRight) * 0.5, box.width() / survey.plan().pitch,
                 box.height() / box.width());
}

} // namespace

void drawAsGraph(Patch& patch, const board::Terrain& terrain)
{
    Value points = tableValue();
    for (const Site cell : terrain.sitesOf(board::SiteKind::Cell)) {
        points.items.push_back(placeValue(terrain, terrain[cell].centre));
        points.items.back().key = terrain[cell].name;
    }
    Value lines = listValue();
    for (const board::Way& way : terrain.ways) {
        if (way.kind != board::Way::Kind::Side || way.angle >= 180)
            continue;
        board::SiteSet starts = terrain.sitesOf(board::SiteKind::Cell);
        for (const Site next : way.next)
            starts -= board::SiteSet(next);
        for (const Site start : starts) {
            Line line;
            for (Site site = start; site.exists(); site = way.next[site.index()])
                line.push_back(site);
            if (line.size() > 1)
                lines.items.push_back(lineValue(terrain, line));
        }
    }
    patch.set(linesPath(), lines);
    patch.set(pointsPath(), points);
}

std::string addPoint(Patch& patch, const Survey& survey, Point at)
{
    if (patch.at(pointsPath()).items.size() >= base::limits::cells)
        patch.refuse(Message("board", "The board has more than the limit of 1,024 cells."));
    std::string name;
    for (int number = 1; name.empty() || survey.board().find(name).exists() || survey.declares(name); ++number)
        name = "p" + std::to_string(number);
    pinPicture(patch, survey);
    patch.set(pointsPath() / name, placeValue(survey.terrain(), at));
    return name;
}

void movePoint(Patch& patch, const Survey& survey, const std::string& name, Point to)
{
    pinPicture(patch, survey);
    patch.set(pointsPath() / name, placeValue(survey.terrain(), to));
}

void removePoints(Patch& patch, const Survey& survey, const board::SiteSet& points)
{
    const board::Terrain& terrain = survey.terrain();
    if (points.size() >= terrain.cellCount())
        return patch.refuse(Message("editor", "A board needs at least one cell."));
    pinPicture(patch, survey);
    std::vector<std::string> names;
    names.reserve(terrain.cellCount());
    for (int index = 0; index < terrain.cellCount(); ++index)
        names.push_back(points.contains(Site(index)) ? "" : terrain[Site(index)].name);
    SiteRenamer(survey, terrain, std::move(names)).applyTo(patch);
    Value kept = patch.at(pointsPath());
    std::erase_if(kept.items, [&](const Value& point) { return points.contains(survey.board().find(point.key)); });
    patch.set(pointsPath(), kept);
}

void joinPoints(Patch& patch, const Survey& survey, Site from, Site to)
{
    const board::Terrain& terrain = survey.terrain();
    std::vector<Line> lines;
    for (const Value& line : patch.at(linesPath()).each())
        lines.push_back(survey.list(line.text).value_or(Line()));
    if (from == to
        || std::ranges::any_of(lines, [&](const Line& line) { return findLink(line, from, to) != line.end(); }))
        return;

    // The new step swallows a line at each end, and takes the place of the first.
    Line joined{to, from};
    std::vector<std::size_t> swallowed;
    for (int end = 0; end < 2; ++end) {
        std::ranges::reverse(joined);
        for (std::size_t index = 0; index < lines.size(); ++index) {
            Line line = lines[index];
            if (line.size() > 1 && line.back() == joined.back())
                std::ranges::reverse(line);
            if (line.size() < 2 || line.front() != joined.back() || std::ranges::count(swallowed, index) > 0
                || !isStraight(terrain, joined[joined.size() - 2], line[0], line[1]))
                continue;
            joined.insert(joined.end(), line.begin() + 1, line.end());
            swallowed.push_back(index);
            break;
        }
    }
    std::ranges::reverse(joined);
    std::ranges::sort(swallowed);
    patch.set(linesPath() / (swallowed.empty() ? lines.size() : swallowed.front()), lineValue(terrain, joined));
    if (swallowed.size() == 2)
        patch.remove(linesPath() / swallowed.back());
}

void separatePoints(Patch& patch, const Survey& survey, Site a, Site b)
{
    Value lines = listValue();
    for (const Value& written : patch.at(linesPath()).each()) {
        const Line line = survey.list(written.text).value_or(Line());
        const auto link = findLink(line, a, b);
        if (link == line.end()) {
            lines.items.push_back(written);
            continue;
        }
        for (const std::span<const Site> part : {std::span(line.begin(), link + 1), std::span(link + 1, line.end())}) {
            if (part.size() > 1)
                lines.items.push_back(lineValue(survey.terrain(), part));
        }
    }
    patch.set(linesPath(), lines);
}

void placePicture(Patch& patch, const Survey& survey, Point centre, double cells, double aspect)
{
    const Point corner = centre * (1 / survey.plan().pitch) - Point{cells, cells * aspect} * 0.5;
    patch.set(Path("board") / "picture_box", roundedList({corner.x, corner.y, cells, std::max(0.01, cells * aspect)}));
}

} // namespace tafla::editor
