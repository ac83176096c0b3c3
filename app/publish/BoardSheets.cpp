#include "publish/BoardSheets.h"

#include "base/ColumnLetters.h"
#include "device/QtText.h"
#include "publish/Illustrator.h"
#include "publish/Sheet.h"
#include "publish/Type.h"
#include "render/Shapes.h"
#include "vision/Markers.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

namespace tafla::publish {
namespace {

// In millimetres.
constexpr double trimRoom = 4; // Above and left of a tile, for the line to cut along.
constexpr double flap = 8;     // Below and right of it, where its neighbours are stuck on.
constexpr double bleed = 1.5;  // The picture runs on under a neighbour, so that no white shows at a join.
constexpr double joinMarkRadius = 1.6;

QRectF rectOf(const board::Box& box)
{
    return {render::toQt(box.topLeft), render::toQt(box.bottomRight)};
}

QRectF markedExtent(const Illustrator& illustrator)
{
    QRectF extent = illustrator.renderer().extent();
    for (const vision::Marker& marker : vision::markersOf(illustrator.game().board()))
        extent |= rectOf(marker.clearing());
    return extent;
}

void drawMarkedBoard(QPainter& painter, const Illustrator& illustrator)
{
    illustrator.renderer().drawBoard(painter);
    for (const vision::Marker& marker : vision::markersOf(illustrator.game().board())) {
        painter.fillRect(rectOf(marker.clearing()), Qt::white);
        // One outline in whole numbers, so that no seam shows between the modules.
        QRegion modules;
        for (int row = 0; row < vision::Marker::modules; ++row) {
            for (int column = 0; column < vision::Marker::modules; ++column)
                modules += marker.black[row][column] ? QRect(column, row, 1, 1) : QRect();
        }
        QPainterPath path;
        path.addRegion(modules);
        const render::PainterScope scope(painter, render::toQt(marker.box.topLeft),
                                         marker.box.width() / vision::Marker::modules);
        painter.fillPath(path.simplified(), Qt::black);
    }
}

/// Such as B2: a letter for the column and a number for the row.
QString tileName(int column, int row)
{
    return QString::fromStdString(base::columnLetters(column)).toUpper() + QString::number(row + 1);
}

Page boardOnOneSheet(const QRectF& whole, Paper paper, bool landscape, double scale)
{
    const Message subject = scale == 1
                                ? Message("publish", "Board, at true scale")
                                : Message("publish", "Board, at %1% of true scale").with(std::lround(100 * scale));
    Page page = kitSheet(paper, landscape, subject);
    page.drawings.emplace_back([=](QPainter& painter, const Illustrator& illustrator) {
        const render::PainterScope scope(painter, workArea(paper, landscape).center(), scale);
        painter.translate(-whole.center());
        drawMarkedBoard(painter, illustrator);
    });
    return page;
}

/// Two rings on a join, of which each sheet shows half.
void drawJoinMarks(QPainter& painter, const Illustrator& illustrator, const QLineF& join)
{
    const std::array<vision::Marker, 4> markers = vision::markersOf(illustrator.game().board());
    for (const double share : {0.25, 0.75}) {
        const QPointF centre = join.pointAt(share);
        QPainterPath mark = render::circlePath(centre, joinMarkRadius);
        if (std::ranges::any_of(markers, [&](const vision::Marker& marker) {
                return rectOf(marker.clearing()).intersects(mark.boundingRect());
            }))
            continue;
        const QLineF across = join.normalVector().unitVector();
        const QPointF reach = QPointF(across.dx(), across.dy()) * joinMarkRadius;
        mark.moveTo(centre - reach);
        mark.lineTo(centre + reach);
        painter.strokePath(mark, render::roundPen(Qt::white, 0.4));
        painter.strokePath(mark, render::roundPen(inkBlack, 0.15));
    }
}

/// `join` runs left to right or bottom to top, so that the flap lies on its right hand.
void drawFlap(QPainter& painter, const QLineF& join, const QString& neighbour)
{
    const render::PainterScope scope(painter, join.p1(), 1);
    painter.rotate(-join.angle());
    const QRectF strip(0, bleed, join.length(), flap - bleed);
    painter.fillRect(strip, QColor(236, 237, 240));
    painter.setPen(cuttingPen());
    for (const double end : {0.0, join.length()})
        painter.drawLine(QLineF(end, 0, end, flap));
    Type{2.6, inkGrey}.draw(painter, toQString(Message("publish", "Glue %1 here").with(neighbour.toStdString())), strip,
                            Qt::AlignHCenter);
}

void drawTrimLine(QPainter& painter, const QLineF& join)
{
    const render::PainterScope scope(painter, join.p1(), 1);
    painter.rotate(-join.angle());
    // Beside the join, so that it goes with the offcut.
    painter.setPen(foldingPen());
    painter.drawLine(QLineF(-trimRoom, -0.1, join.length() + trimRoom, -0.1));
    Type{2.2, inkGrey}.draw(painter, toQString(Message("publish", "Cut this edge off along the line")),
                            {0, -trimRoom, join.length(), trimRoom - 0.5}, Qt::AlignHCenter);
}

void drawTile(QPainter& painter, const Illustrator& illustrator, const Tiling& tiling, int column, int row)
{
    const QRectF tile = tiling.tile(column, row);
    painter.translate(tiling.corner - tile.topLeft());
    const QLineF left(tile.bottomLeft(), tile.topLeft());
    const QLineF top(tile.topLeft(), tile.topRight());
    const QLineF right = left.translated(tile.width(), 0);
    const QLineF bottom = top.translated(0, tile.height());
    std::vector<QLineF> joins;
    if (column > 0)
        drawTrimLine(painter, joins.emplace_back(left));
    if (row > 0)
        drawTrimLine(painter, joins.emplace_back(top));
    if (column + 1 < tiling.columns)
        drawFlap(painter, joins.emplace_back(right), tileName(column + 1, row));
    if (row + 1 < tiling.rows)
        drawFlap(painter, joins.emplace_back(bottom), tileName(column, row + 1));

    painter.setClipRect(tile.adjusted(0, 0, bleed, bleed));
    drawMarkedBoard(painter, illustrator);
    painter.setClipRect(tile.adjusted(0, 0, flap, flap));
    for (const QLineF& join : joins)
        drawJoinMarks(painter, illustrator, join);
}

void drawAssemblyMap(QPainter& painter, const Illustrator& illustrator, const Tiling& tiling, const QRectF& area)
{
    const Message title =
        Message("publish", "%1: joining the board").with(Message::fromGame(illustrator.game().description().name));
    Type{6.5, inkBlack, true, true}.draw(painter, toQString(title), {area.left(), area.top(), area.width(), 10});
    const std::array steps{
        Message("publish", "1. Check the ruler at the foot of a sheet. The finished board measures %1 × %2 mm.")
            .with(std::lround(tiling.whole.width()), std::lround(tiling.whole.height())),
        Message("publish", "2. Cut off the top and left edges that have a dashed line."),
        Message("publish", "3. Begin with A1. Glue each sheet onto the grey strips of its neighbours, so that the "
                           "halves of the small rings meet."),
        Message("publish", "4. Keep the four black markers flat and uncovered, with some white around them: a camera "
                           "finds the board by them.")};
    QRectF room = area.adjusted(0, 14, 0, -4);
    for (const Message& step : steps)
        room.setTop(room.top() + Type{3.4}.drawWrapped(painter, toQString(step), room) + 1.5);

    const QTransform onMap = render::fit(tiling.whole, room.adjusted(4, 6, -4, 0));
    {
        const render::PainterScope scope(painter);
        painter.setTransform(onMap, true);
        // Without its markers, the map cannot be taken for the board.
        illustrator.renderer().drawBoard(painter);
        for (const vision::Marker& marker : vision::markersOf(illustrator.game().board()))
            painter.fillRect(rectOf(marker.box), inkGrey);
    }
    painter.fillRect(onMap.mapRect(tiling.whole), render::faded(Qt::white, 0.6));
    painter.setPen(QPen(inkBlack, 0.4));
    for (int index = 0; index < tiling.columns * tiling.rows; ++index) {
        const auto [row, column] = std::div(index, tiling.columns);
        const QRectF box = onMap.mapRect(tiling.tile(column, row));
        painter.drawRect(box);
        Type{std::min(10.0, box.width() / 3.5), inkBlack, true}.draw(painter, tileName(column, row), box,
                                                                     Qt::AlignHCenter);
    }
}

} // namespace

QRectF Tiling::tile(int column, int row) const
{
    const QSizeF size(whole.width() / columns, whole.height() / rows);
    return {whole.topLeft() + QPointF(column * size.width(), row * size.height()), size};
}

Tiling tilingOf(const Illustrator& illustrator, Paper paper)
{
    const QRectF whole = markedExtent(illustrator);
    const auto tried = [&](bool landscape) {
        const QRectF area = workArea(paper, landscape);
        const auto sheetsFor = [](double length, double room) {
            return static_cast<int>(std::min(std::ceil(length / (room - trimRoom - flap)), 10'000.0));
        };
        if (whole.width() <= area.width() && whole.height() <= area.height())
            return Tiling{whole, landscape, 1, 1, area.center() - whole.center() + whole.topLeft()};
        return Tiling{whole, landscape, sheetsFor(whole.width(), area.width()),
                      sheetsFor(whole.height(), area.height()), area.topLeft() + QPointF(trimRoom, trimRoom)};
    };
    return std::ranges::min({tried(false), tried(true)}, {},
                            [](const Tiling& each) { return each.columns * each.rows; });
}

BoardSheets fittedBoard(const Illustrator& illustrator, Paper paper)
{
    const QRectF whole = markedExtent(illustrator);
    const auto scaleFor = [&](bool landscape) { return render::fit(whole, workArea(paper, landscape)).m11(); };
    const bool landscape = scaleFor(true) > 1.05 * scaleFor(false);
    return {{boardOnOneSheet(whole, paper, landscape, scaleFor(landscape))}, scaleFor(landscape)};
}

Result<BoardSheets> trueScaleBoard(const Illustrator& illustrator, Paper paper)
{
    const Tiling tiling = tilingOf(illustrator, paper);
    BoardSheets sheets{.tiles = tiling.columns * tiling.rows};
    if (sheets.tiles == 1)
        return BoardSheets{{boardOnOneSheet(tiling.whole, paper, tiling.landscape, 1)}};
    if (sheets.tiles > mostBoardSheets)
        return fail(Message("publish", "At true scale the board takes %1 sheets, and the limit is %2. Make its cells "
                                       "smaller, or fit it to one page.")
                        .with(sheets.tiles, mostBoardSheets));

    sheets.pages.push_back(
        kitSheet(paper, false, Message("publish", "Map of the board's %1 sheets").with(sheets.tiles)));
    sheets.pages.back().drawings.emplace_back([=](QPainter& painter, const Illustrator& own) {
        drawAssemblyMap(painter, own, tiling, workArea(paper, false).adjusted(4, 4, -4, 0));
    });
    for (int row = 0; row < tiling.rows; ++row) {
        for (int column = 0; column < tiling.columns; ++column) {
            const Message subject = Message("publish", "Board, sheet %1").with(tileName(column, row).toStdString());
            sheets.pages.push_back(kitSheet(paper, tiling.landscape, subject));
            sheets.pages.back().drawings.emplace_back(
                [=](QPainter& painter, const Illustrator& own) { drawTile(painter, own, tiling, column, row); });
        }
    }
    return sheets;
}

} // namespace tafla::publish
