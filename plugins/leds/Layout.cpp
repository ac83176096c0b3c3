#include "leds/Layout.h"

#include "base/Text.h"

#include <QJsonArray>

#include <algorithm>

namespace tafla::leds {
namespace {

using board::Site;
using board::SiteKind;
using Row = std::vector<Site>;

constexpr int mappingFormat = 1;

/// Midway between a site's extremes, so that triangles line up whichever way they point.
board::Point middleOf(const board::SiteInfo& site)
{
    if (site.outline.empty())
        return site.centre;
    const auto [left, right] = std::ranges::minmax(site.outline, {}, &board::Point::x);
    const auto [top, bottom] = std::ranges::minmax(site.outline, {}, &board::Point::y);
    return {(left.x + right.x) / 2, (top.y + bottom.y) / 2};
}

std::vector<Row> linesOfGrid(const board::Grid& grid, bool upright)
{
    std::vector<Row> lines(upright ? grid.columns : grid.rows);
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column)
            lines[upright ? column : row].push_back(grid.at(column, row));
    }
    return lines;
}

/// Cells are in reading order, so a row ends where the next cell is no further to the right.
std::vector<Row> rowsAsRead(const board::Board& board)
{
    std::vector<Row> rows;
    for (int index = 0; index < board.cellCount(); ++index) {
        const Site cell(index);
        if (rows.empty() || board[cell].centre.x <= board[rows.back().back()].centre.x)
            rows.emplace_back();
        rows.back().push_back(cell);
    }
    return rows;
}

/// Rows from the top, or columns from the left.
std::vector<Row> linesOf(const board::Board& board, SiteKind kind, bool upright)
{
    if (kind == SiteKind::Cell && board.grid())
        return linesOfGrid(*board.grid(), upright);
    if (kind == SiteKind::Cell && !upright)
        return rowsAsRead(board);

    const auto across = [&](Site site) { return upright ? middleOf(board[site]).x : middleOf(board[site]).y; };
    const auto along = [&](Site site) { return upright ? middleOf(board[site]).y : middleOf(board[site]).x; };
    Row sites;
    for (int index = 0; index < board.siteCount(); ++index) {
        if (board[Site(index)].kind == kind)
            sites.emplace_back(index);
    }
    std::ranges::stable_sort(sites, {}, across);
    // The closest lines of any tiling, those of a hexagon's edges, are a quarter of a pitch apart.
    const double tolerance = board.pitch() / 5;
    std::vector<Row> lines;
    for (const Site site : sites) {
        if (lines.empty() || across(site) - across(lines.back().front()) > tolerance)
            lines.emplace_back();
        lines.back().push_back(site);
    }
    for (Row& line : lines)
        std::ranges::stable_sort(line, {}, along);
    return lines;
}

/// The stretches of the strip, each with the sites that it passes, in their order.
std::vector<Wiring> stretchesOf(const board::Board& board, SiteKind kind, const QVariantMap& settings)
{
    const QString layout = settings.value("layout").toString();
    const QString start = settings.value("start").toString();
    const bool oneEach = layout == u"columns";
    const bool upright = oneEach || settings.value("direction").toString() == u"columns";
    const bool fromBottom = start.startsWith(u"bottom");
    const bool fromRight = start.endsWith(u"right");

    std::vector<Row> lines = linesOf(board, kind, upright);
    if (upright ? fromRight : fromBottom)
        std::ranges::reverse(lines);
    bool backwards = upright ? fromBottom : fromRight;
    std::vector<Wiring> stretches;
    for (Row& line : lines) {
        if (backwards)
            std::ranges::reverse(line);
        backwards = backwards != (layout == u"serpentine");
        if (!oneEach || stretches.empty())
            stretches.emplace_back();
        for (std::size_t index = 0; index < line.size(); ++index) {
            if (!oneEach || index == 0)
                stretches.back().emplace_back();
            if (line[index].exists())
                stretches.back().back().push_back(line[index]);
        }
    }
    return stretches;
}

Result<Wiring> regularWiring(const board::Board& board, const QVariantMap& settings)
{
    const auto number = [&](const char* name) { return static_cast<std::size_t>(settings.value(name).toInt()); };
    const QString sites = settings.value("sites", "cells").toString();
    std::vector<Wiring> stretches;
    for (const auto& [name, kind] : {std::pair("cells", SiteKind::Cell), std::pair("edges", SiteKind::Edge),
                                     std::pair("corners", SiteKind::Corner)}) {
        if (sites == name || sites == u"all")
            std::ranges::move(stretchesOf(board, kind, settings), std::back_inserter(stretches));
    }
    if (stretches.empty())
        return fail(Message("leds", "With sites=%1 there is nothing to light, since this game puts no pieces there.")
                        .with(sites.toStdString()));

    Wiring wiring;
    std::size_t unused = number("offset");
    for (const Wiring& stretch : stretches) {
        for (const Row& place : stretch) {
            wiring.resize(wiring.size() + std::exchange(unused, number("spacing")));
            wiring.insert(wiring.end(), std::max<std::size_t>(number("each"), 1), place);
        }
        unused = number("gap");
    }
    return wiring;
}

Result<Wiring> mappedWiring(const board::Board& board, const QJsonObject& calibration)
{
    if (const int format = calibration.value("format").toInt(); format > mappingFormat)
        return fail(Message("leds", "The LED mapping has format %1, which needs a newer Tafla.").with(format));
    Wiring wiring;
    const QJsonArray names = calibration.value("leds").toArray();
    for (const auto& entry : names) {
        const std::string name = entry.toString().toStdString();
        wiring.emplace_back();
        if (entry.isString() && name.empty())
            continue;
        const Site site = board.find(name);
        if (!site.exists() || board[site].kind == SiteKind::OffBoard)
            return fail(Message("leds", "The LED mapping puts LED %1 at \"%2\", which is not on this board. Choose "
                                        "another layout, and map the LEDs again.")
                            .with(wiring.size(), base::excerpt(name)));
        wiring.back().push_back(site);
    }
    if (std::ranges::all_of(wiring, &Row::empty))
        return fail(Message("leds", "The LED mapping lists no LEDs. Choose another layout, and map the LEDs again."));
    return wiring;
}

} // namespace

Result<Wiring> layOut(const board::Board& board, const QVariantMap& settings, const QJsonObject& calibration)
{
    const bool mapped = settings.value("layout").toString() == u"auto" && !calibration.isEmpty();
    Result<Wiring> wiring = mapped ? mappedWiring(board, calibration) : regularWiring(board, settings);
    if (wiring && std::ssize(*wiring) > longestStrip)
        return fail(Message("leds", "This layout has %1 LEDs, and the most is %2.").with(wiring->size(), longestStrip));
    return wiring;
}

QJsonObject mappingToJson(const board::Board& board, const Wiring& wiring)
{
    QJsonArray names;
    for (const Row& sites : wiring)
        names.append(sites.empty() ? QString("") : QString::fromStdString(board[sites.front()].name));
    return {{"format", mappingFormat}, {"leds", names}};
}

} // namespace tafla::leds
