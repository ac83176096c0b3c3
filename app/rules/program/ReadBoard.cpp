// Reads the board and its walls.
#include "base/Limits.h"
#include "base/Text.h"
#include "rules/program/Stages.h"

namespace tafla::rules {
namespace {

using board::CellShape;
using board::Outline;
using board::Plan;

/// Gives the geography's complaints the line that they are about.
std::vector<Site> sitesNamed(Workbench& bench, const Value& where, std::string_view names)
{
    try {
        return bench.binder.geography().list(names);
    } catch (const Fault& fault) {
        where.refuse(fault.message);
    }
}

void readSize(Workbench& bench, const Value& block, Plan& plan)
{
    const auto length = [&](std::string_view field) {
        const Value& value = block[field] ? block[field] : block["size"];
        if (!value)
            block.refuse(Message("rules", "The board needs \"%1\".").with(field));
        return bench.binder.integer(value, 1, base::limits::cells);
    };
    const bool diamond = plan.outline == Outline::Rhombus && plan.shape == CellShape::Square;
    if (plan.outline == Outline::Rectangle || (plan.outline == Outline::Rhombus && !diamond)) {
        plan.columns = length("columns");
        plan.rows = length("rows");
    } else {
        plan.size = length("size");
    }
    if (plan.columns * plan.rows > base::limits::cells) {
        block.refuse(Message("rules", "%1 columns and %2 rows make more than the limit of 1,024 cells.")
                         .with(plan.columns, plan.rows));
    }
}

void readGraphCells(Workbench& bench, const Value& block, Plan& plan)
{
    constexpr double widestGraph = 1000;
    for (const Value& entry : block["cells"].items) {
        const bool plainName = isWord("a" + entry.key) && !entry.key.empty();
        if (!plainName || entry.items.size() != 2)
            entry.refuse(
                Message("rules", "A graph's cell needs a name of letters and digits, and a place, as in: a1 = [0, 2]"));
        const auto along = [&](int axis) {
            return std::clamp(bench.binder.number(entry.items[axis]), -widestGraph, widestGraph);
        };
        plan.graphCells.push_back({entry.key, {along(0), along(1)}});
    }
}

Plan readPlan(Workbench& bench, const Value& block)
{
    Plan plan;
    plan.shape = choiceOf<CellShape>(block["shape"], {"square", "hex", "triangle", "graph"});
    plan.outline = choiceOf<Outline>(block["outline"], {"rectangle", "hexagon", "rhombus", "triangle", "star"});
    plan.flatTop = plan.shape == CellShape::Hex && block["flat_top"].isOn();
    plan.naming.rowsFromTop = block["first_row"].text == "top";
    plan.naming.capitals = block["names"].text == "capitals";
    plan.naming.skippedLetters = base::lowerCase(block["skip_letters"].text);
    if (plan.naming.skippedLetters.size() > 10)
        block["skip_letters"].refuse(Message("rules", "At most 10 letters can be skipped."));
    if (block["cell_size"])
        plan.pitch = std::clamp(bench.binder.number(block["cell_size"]), 2.0, 1000.0);

    const bool graph = plan.shape == CellShape::Graph;
    for (const std::string_view field : {"cells", "lines"}) {
        if (!graph && block[field])
            block[field].refuse(Message("rules", "\"%1\" needs shape = \"graph\".").with(field));
    }
    for (const Value* value : {&block["holes"], &block["edges"], &block["corners"], &bench.file["walls"]}) {
        if (graph && *value)
            value->refuse(Message("rules", "A graph has only the cells and lines that it lists, so it takes no \"%1\".")
                              .with(value->key));
    }
    if (graph)
        readGraphCells(bench, block, plan);
    else
        readSize(bench, block, plan);
    return plan;
}

void readLines(Workbench& bench, const Value& list)
{
    constexpr std::size_t mostSteps = 8192;
    constexpr std::size_t mostLinesThroughACell = 32;
    std::vector<std::vector<Site>> lines;
    std::vector<std::size_t> linesThrough(bench.program.siteCount());
    std::size_t steps = 0;
    for (const Value& line : list.each()) {
        lines.push_back(sitesNamed(bench, line, line.text));
        steps += lines.back().size();
        const bool crowded = std::ranges::any_of(
            lines.back(), [&](Site site) { return ++linesThrough[site.index()] > mostLinesThroughACell; });
        if (steps > mostSteps || crowded) {
            line.refuse(Message("rules", "A graph has at most %1 lines through a cell, and %2 steps in all.")
                            .with(mostLinesThroughACell, mostSteps));
        }
    }
    board::addLines(bench.program.terrain, lines);
}

void readWallsBetween(Workbench& bench, const Value& pairs)
{
    constexpr std::size_t mostWalls = 4096;
    for (const std::string_view pair : base::split(pairs.text, ",")) {
        const std::vector<Site> cells = sitesNamed(bench, pairs, pair);
        if (cells.size() != 2)
            pairs.refuse(Message("rules", "A wall stands between two cells, as in: between = \"a1 a2, b1 b2\""));
        if (bench.program.terrain.parts.walls.size() >= mostWalls)
            pairs.refuse(Message("rules", "The board has more than the limit of %1 walls.").with(mostWalls));
        orRefuse(pairs, board::addWallBetween(bench.program.terrain, cells[0], cells[1]));
    }
}

void readWallsInside(Workbench& bench, const Value& wall)
{
    std::vector<int> angles;
    for (const std::string_view side : base::split(wall["sides"].text, " ,")) {
        const auto way = std::ranges::find(bench.program.terrain.ways, side, &board::Way::name);
        if (way == bench.program.terrain.ways.end())
            wall["sides"].refuse(
                Message("rules", "\"%1\" is not a direction on this board.").with(base::excerpt(side)));
        angles.push_back(way->angle);
    }
    for (const std::string_view names : base::split(wall["inside"].text, ",")) {
        for (const Site cell : sitesNamed(bench, wall["inside"], names))
            orRefuse(wall["inside"], board::addWallInside(bench.program.terrain, cell, angles));
    }
}

void readFacings(Workbench& bench)
{
    std::vector<int> facings;
    for (const Value& seat : bench.file["seats"].each()) {
        facings.push_back(
            bench.binder.geography().usualFacing(static_cast<int>(facings.size()), bench.program.seatCount()));
        if (!seat["facing"])
            continue;
        const auto way = std::ranges::find(bench.program.terrain.ways, seat["facing"].text, &board::Way::name);
        if (way == bench.program.terrain.ways.end() || way->name.empty())
            seat["facing"].refuse(
                Message("rules", "\"%1\" is not a direction on this board.").with(base::excerpt(seat["facing"].text)));
        facings.back() = way->angle;
    }
    bench.binder.setFacings(std::move(facings));
}

} // namespace

void readBoard(Workbench& bench)
{
    const Value& block = bench.file["board"];
    board::Terrain& terrain = bench.program.terrain;
    bench.program.piles = block["piles"].isOn();

    // Holes are chosen on the whole board, by letter and number, since numbering leaves them out.
    Plan plan = readPlan(bench, block);
    if (block["holes"]) {
        terrain = orRefuse(block, board::layOut(plan));
        bench.binder.survey();
        plan.holes = bench.binder.fixedSites(block["holes"]);
    }
    plan.naming.winding = block["names"].text == "winding";
    plan.naming.numbered = plan.naming.winding || block["names"].text == "numbers";
    terrain = orRefuse(block, board::layOut(plan));
    bench.binder.survey();
    if (plan.shape == CellShape::Graph)
        readLines(bench, block["lines"]);

    for (const Value& wall : bench.file["walls"].each()) {
        if (wall["between"])
            readWallsBetween(bench, wall["between"]);
    }
    const auto edges = choiceOf<board::Borders>(block["edges"], {"none", "inner", "all"});
    const auto corners = choiceOf<board::Borders>(block["corners"], {"none", "inner", "all"});
    for (const Value& wall : bench.file["walls"].each()) {
        if (wall["inside"] && (edges != board::Borders::None || corners != board::Borders::None))
            wall.refuse(Message("rules", "A board whose edges or corners hold pieces cannot have walls inside cells."));
        if (wall["inside"])
            readWallsInside(bench, wall);
    }
    orRefuse(block, board::addBorders(terrain, edges, corners));
    // The labels of slanting columns would lie among the pieces on the rim.
    if (plan.shape == CellShape::Hex && !plan.flatTop && plan.outline == board::Outline::Hexagon
        && (edges == board::Borders::All || corners == board::Borders::All))
        terrain.labels.clear();
    bench.binder.survey();
    readFacings(bench);
}

} // namespace tafla::rules
