#include "editor/board/Painting.h"

#include "editor/Values.h"
#include "editor/board/SiteText.h"
#include "rules/file/Syntax.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tafla::editor {

using board::SiteSet;

namespace {

Path paintPath(std::size_t index)
{
    return Path("paint") / index;
}

/// For all seats together. None for a faulty entry, which is left as it is.
SiteSet paintedBy(const Survey& survey, const Value& entry)
{
    SiteSet cells;
    for (const SiteSet& own : survey.sitesBySeat(entry["at"]).value_or(std::vector<SiteSet>()))
        cells |= own;
    return cells;
}

/// One that gives just this field to cells that it names itself, as the brush writes it. Others, such as the
/// chequer pattern or a region's colour, are painted over.
bool isBrushwork(const Value& entry, const std::string& field)
{
    return entry.items.size() == 2 && entry[field].each().size() == 1 && entry["at"].each().size() == 1
           && !rules::isWord(entry["at"].each().front().text);
}

/// False if the entry went, having no cell left.
bool takeOut(Patch& patch, const Survey& survey, std::size_t index, const SiteSet& cells)
{
    const bool remains = !(paintedBy(survey, patch.at(paintPath(index))) - cells).empty();
    if (remains)
        changeSites(patch, survey, paintPath(index) / "at", {}, cells, false);
    else
        patch.remove(paintPath(index));
    return remains;
}

} // namespace

void paintCells(Patch& patch, const Survey& survey, const SiteSet& cells, const std::string& field,
                const std::string& value)
{
    // From the uppermost entry down, until one is found that the cells can join without being covered.
    bool painted = cells.empty();
    bool covered = false;
    for (std::size_t index = patch.at(Path("paint")).each().size(); index-- > 0;) {
        const Value& entry = patch.at(paintPath(index));
        if (!entry[field] || !entry["at"])
            continue;
        const bool overlaps = !(paintedBy(survey, entry) & cells).empty();
        const bool same = entry.items.size() == 2 && entry[field].each().size() == 1
                          && entry[field].each().front().text == value && !paintedBy(survey, entry).empty();
        if (same && !painted && !covered && entry["at"].each().size() == 1
            && !survey.declares(entry["at"].each().front().text)) {
            changeSites(patch, survey, paintPath(index) / "at", {}, cells, true);
            painted = true;
        } else if (overlaps && isBrushwork(entry, field)) {
            takeOut(patch, survey, index, cells);
        } else {
            covered |= overlaps;
        }
    }
    if (!painted)
        patch.append(Path("paint"),
                     tableValue({{"at", textValue(describeSites(survey, cells))}, {field, textValue(value)}}));
}

SiteSet patternCells(const Value& file, const Survey& survey)
{
    const board::Board& board = survey.board();
    if (board.shape() != board::CellShape::Hex)
        return survey.sites("dark").value_or(SiteSet());

    // Along a line of hexagons, a neighbour lies one or two half cells further on, and never three.
    std::array<SiteSet, 3> thirds;
    for (int cell = 0; cell < survey.undivided().board().cellCount(); ++cell) {
        const board::Point way =
            survey.undivided().board()[board::Site(cell)].centre - survey.undivided().board()[board::Site(0)].centre;
        const long halves = std::lround(2 * (survey.plan().flatTop ? way.y : way.x) / board.pitch());
        thirds[(halves % 3 + 3) % 3].insert(board::Site(cell));
    }
    SiteSet coloured;
    for (const Value& entry : file["paint"].each()) {
        if (entry["colour"])
            coloured |= paintedBy(survey, entry);
    }
    return std::ranges::min(thirds, {}, [&](const SiteSet& third) { return (third & coloured).size(); });
}

void unpaintCells(Patch& patch, const Survey& survey, const SiteSet& cells, const std::string& field)
{
    for (std::size_t index = patch.at(Path("paint")).each().size(); index-- > 0;) {
        const Value& found = patch.at(paintPath(index));
        if ((!field.empty() && !found[field]) || (paintedBy(survey, found) & cells).empty())
            continue;
        Value rest = found;
        const SiteSet others = paintedBy(survey, rest) - cells;
        const bool remains = takeOut(patch, survey, index, cells);
        // The cells keep the entry's other fields, in an entry of their own.
        std::erase_if(rest.items, [&](const Value& item) { return item.key == field; });
        if (!field.empty() && rest.items.size() > 1) {
            patch.insert(Path("paint"), index + remains, rest);
            changeSites(patch, survey, paintPath(index + remains) / "at", {}, others, false);
        }
    }
}

} // namespace tafla::editor
