#include "editor/board/Reshaping.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "editor/Values.h"
#include "editor/board/GraphEdits.h"
#include "editor/board/SiteRenamer.h"
#include "editor/board/SiteText.h"

#include <algorithm>

namespace tafla::editor {

using board::CellShape;
using board::Outline;
using board::Plan;

namespace {

Path inBoard(std::string_view field)
{
    return Path("board") / field;
}

/// The first choice is the default, which is not written.
void setChoice(Patch& patch, std::string_view field, std::size_t index)
{
    const std::vector<std::string_view> choices = base::split(fieldAt(inBoard(field))->detail, "|");
    patch.set(inBoard(field), index == 0 ? Value() : textValue(std::string(choices[index])));
}

/// The path of the option that gives a length, if one does.
std::optional<Path> optionBehind(const Patch& patch, std::string_view field)
{
    const Value& given = patch.at(inBoard(field)) ? patch.at(inBoard(field)) : patch.at(inBoard("size"));
    const Path option = Path("options") / base::trimmed(given.text);
    return patch.at(option) ? std::optional(option) : std::nullopt;
}

void setLength(Patch& patch, const std::string& field, int length)
{
    if (const std::optional<Path> option = optionBehind(patch, field))
        setDefault(patch, *option, length);
    else
        patch.set(inBoard(field), numberValue(length));
}

int cellsOf(Plan plan)
{
    plan.holes = {};
    const Result<board::Terrain> terrain = board::layOut(plan);
    return terrain ? terrain->cellCount() : 2 * static_cast<int>(base::limits::cells);
}

/// Gives a board of another kind about as many cells as there were, unless its lengths mean what they meant.
void keepCellCount(Patch& patch, const Survey& survey, Plan plan)
{
    const Plan& before = survey.plan();
    const bool comparable = before.shape != CellShape::Graph && hasColumnsAndRows(before) && hasColumnsAndRows(plan);
    if (comparable && std::cmp_less_equal(cellsOf(plan), base::limits::cells))
        return;
    const int wanted = survey.whole().terrain().cellCount();
    const auto cellsWith = [&](int length) {
        plan.size = plan.columns = plan.rows = length;
        return cellsOf(plan);
    };
    int length = 2;
    while (cellsWith(length + 1) - wanted < wanted - cellsWith(length))
        ++length;
    for (const std::string field : {"columns", "rows"}) {
        if (optionBehind(patch, field))
            setLength(patch, field, length);
        else
            patch.remove(inBoard(field));
    }
    if (!hasColumnsAndRows(plan) || !patch.at(inBoard("columns")) || !patch.at(inBoard("rows")))
        setLength(patch, "size", length);
}

} // namespace

bool hasColumnsAndRows(const Plan& plan)
{
    return plan.outline == Outline::Rectangle || (plan.outline == Outline::Rhombus && plan.shape != CellShape::Square);
}

void setDefault(Patch& patch, const Path& option, int value)
{
    if (base::parseNumber(patch.at(option / "min").text).value_or(value) > value)
        patch.set(option / "min", numberValue(value));
    if (base::parseNumber(patch.at(option / "max").text).value_or(value) < value)
        patch.set(option / "max", numberValue(value));
    patch.set(option / "default", numberValue(value));
}

void resizeBoard(Patch& patch, const Survey& survey, const std::string& field, int length)
{
    Plan plan = survey.plan();
    plan.holes = {};
    const bool both = field == "size" || (!patch.at(inBoard(field)) && optionBehind(patch, field));
    for (const auto& [name, own] : {std::pair{"columns", &plan.columns}, {"rows", &plan.rows}, {"size", &plan.size}}) {
        if (field == name || (both && !patch.at(inBoard(name))))
            *own = length;
    }
    if (const Result<board::Terrain> terrain = board::layOut(plan); !terrain)
        return patch.refuse(terrain.error());
    setLength(patch, field, length);
    // A board that is square again says so in one line.
    if (hasColumnsAndRows(plan) && plan.columns == plan.rows && patch.at(inBoard("size")).type == Value::Type::Number
        && !optionBehind(patch, "columns") && !optionBehind(patch, "rows")) {
        patch.set(inBoard("size"), numberValue(length));
        patch.remove(inBoard("columns"));
        patch.remove(inBoard("rows"));
    }
}

void setCellShape(Patch& patch, const Survey& survey, CellShape shape)
{
    Plan plan = survey.plan();
    if (shape == plan.shape)
        return;
    setChoice(patch, "shape", static_cast<std::size_t>(shape));
    if (shape == CellShape::Graph) {
        for (const char* field : {"outline", "size", "columns", "rows", "flat_top", "holes", "edges", "corners"})
            patch.remove(inBoard(field));
        patch.remove(Path("walls"));
        return drawAsGraph(patch, survey.terrain());
    }
    if (plan.shape == CellShape::Graph) {
        for (const char* field : {"cells", "lines", "picture_box"})
            patch.remove(inBoard(field));
    }
    plan.shape = shape;
    plan.flatTop = shape == CellShape::Hex && patch.at(inBoard("flat_top")).isOn();
    if (shape == CellShape::Square && (plan.outline == Outline::Hexagon || plan.outline == Outline::Star)) {
        plan.outline = Outline::Rectangle;
        setChoice(patch, "outline", 0);
    }
    keepCellCount(patch, survey, plan);
}

void setOutline(Patch& patch, const Survey& survey, Outline outline)
{
    Plan plan = survey.plan();
    if (outline == plan.outline)
        return;
    plan.outline = outline;
    Plan smallest{.shape = plan.shape, .outline = outline, .columns = 2, .rows = 2, .size = 2};
    if (const Result<board::Terrain> terrain = board::layOut(smallest); !terrain)
        return patch.refuse(terrain.error());
    setChoice(patch, "outline", static_cast<std::size_t>(outline));
    keepCellCount(patch, survey, plan);
}

void setCellNames(Patch& patch, const Survey& survey, const std::string& names)
{
    Plan plan = survey.plan();
    plan.naming.capitals = names == "capitals";
    plan.naming.winding = names == "winding";
    plan.naming.numbered = plan.naming.winding || names == "numbers";
    const board::Terrain after = *board::layOut(plan);
    SiteRenamer::byPlace(survey, after).applyTo(patch);
    patch.set(inBoard("names"), names == "letters" ? Value() : textValue(names));
}

void setHoles(Patch& patch, const Survey& survey, const board::SiteSet& cells, bool holes)
{
    const std::string before = patch.at(inBoard("holes")).text;
    if (const Result<std::vector<board::SiteSet>> given = survey.whole().sitesBySeat(patch.at(inBoard("holes")));
        !given)
        return patch.refuse(given.error());
    Plan plan = survey.plan();
    plan.holes = holes ? plan.holes | cells : plan.holes - cells;
    if (plan.holes == survey.plan().holes)
        return;
    const Result<board::Terrain> after = board::layOut(plan);
    if (!after)
        return patch.refuse(Message("editor", "A board needs at least one cell."));
    SiteRenamer::byPlace(survey, *after).applyTo(patch);
    patch.set(inBoard("holes"),
              plan.holes.empty() ? Value() : textValue(describeSites(survey.whole(), plan.holes, before)));
}

} // namespace tafla::editor
