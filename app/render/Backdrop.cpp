#include "render/Backdrop.h"

#include "base/Text.h"
#include "render/PiecePainter.h"
#include "render/Shapes.h"
#include "render/Signs.h"

#include <numbers>
#include <span>

namespace tafla::render {
namespace {

using board::BoardStyle;

QLineF lineOf(const board::Segment& segment)
{
    return {toQt(segment.from), toQt(segment.to)};
}

const board::SiteStyle& styleOf(const board::Appearance& appearance, int site)
{
    static const board::SiteStyle plain;
    return site < std::ssize(appearance.sites) ? appearance.sites[site] : plain;
}

/// About its own centre, before it is turned.
QRectF boxOf(const board::BoardPicture& picture)
{
    return {-picture.width / 2, -picture.height / 2, picture.width, picture.height};
}

QTransform placeOf(const board::BoardPicture& picture)
{
    return QTransform::fromTranslate(picture.centre.x, picture.centre.y).rotate(picture.degrees);
}

/// For a board without links of its own: a line to each nearest neighbour.
void drawLattice(QPainter& painter, const board::Board& board)
{
    for (const board::Direction& direction : board.directions()) {
        for (int cell = 0; cell < board.cellCount(); ++cell) {
            const board::Site next = direction.next[cell];
            if (!next.exists() || next.index() <= cell || next.index() >= board.cellCount())
                continue;
            const QLineF line = lineOf({board[board::Site(cell)].centre, board[next].centre});
            if (line.length() < 1.05 * board.pitch())
                painter.drawLine(line);
        }
    }
}

void drawHollow(QPainter& painter, QPointF centre, double radius, const QColor& floor, const QColor& rim)
{
    QRadialGradient depth(centre + QPointF(0, radius * 0.12), radius * 1.1);
    depth.setColorAt(0.78, floor);
    depth.setColorAt(1, floor.darker(135));
    painter.fillPath(circlePath(centre, radius), depth);
    painter.strokePath(circlePath(centre, radius), roundPen(rim, radius * 0.07));
}

void drawCell(QPainter& painter, const board::Board& board, const board::Appearance& appearance, board::Site cell)
{
    const std::optional<board::Colour> own = styleOf(appearance, cell.index()).colour;
    const QColor colour = toQt(own.value_or(appearance.cells));
    const QColor lines = toQt(appearance.lines);
    const QPointF centre = toQt(board[cell].centre);
    const QPainterPath outline = closedPath(toQt(board[cell].outline));
    const double radius = pieceRadius(board, appearance, cell);
    switch (appearance.style) {
    case BoardStyle::Cells:
        if (own || appearance.picture.bytes.empty())
            painter.fillPath(outline, colour);
        painter.strokePath(outline, roundPen(lines, 0.02 * board.pitch()));
        break;
    case BoardStyle::Lines:
        if (own)
            painter.fillPath(circlePath(centre, radius * 0.55), colour);
        else if (board.shape() == board::CellShape::Graph)
            painter.fillPath(circlePath(centre, radius * 0.24), lines);
        break;
    case BoardStyle::Pits: drawHollow(painter, centre, radius * 1.1, colour, lines); break;
    case BoardStyle::Frame: drawHollow(painter, centre, radius, colour, lines); break;
    }
}

void drawDecoration(QPainter& painter, const board::Decoration& decoration, double pitch)
{
    using enum board::Decoration::Kind;
    const QLineF line = lineOf(decoration.segment);
    const QColor colour = toQt(decoration.colour);
    // From here on the decoration runs along the x axis, in cells.
    const PainterScope scope(painter, line.p1(), pitch);
    painter.rotate(-line.angle());
    const double length = line.length() / pitch;
    painter.setPen(roundPen(colour, 0.06));
    switch (decoration.kind) {
    case Line: painter.drawLine(QLineF(0, 0, length, 0)); break;
    case Arrow:
        painter.drawLine(QLineF(0, 0, length - 0.2, 0));
        painter.fillPath(closedPath(QList<QPointF>{{length, 0}, {length - 0.3, -0.15}, {length - 0.3, 0.15}}), colour);
        break;
    case Ladder: {
        const int rungs = std::max(2, qRound(length / 0.3));
        for (const double side : {-0.15, 0.15})
            painter.drawLine(QLineF(0, side, length, side));
        for (int rung = 0; rung < rungs; ++rung)
            painter.drawLine(QLineF(0, -0.15, 0, 0.15).translated(length * (rung + 0.5) / rungs, 0));
        break;
    }
    case Snake: {
        const int bends = std::max(2, qRound(length));
        const int parts = bends * 12;
        const auto spine = [&](int part) {
            return QPointF(length * part / parts, 0.17 * std::sin(std::numbers::pi * bends * part / parts));
        };
        for (int part = 0; part < parts; ++part) {
            painter.setPen(roundPen(colour, 0.04 + 0.16 * std::sqrt(1 - 1.0 * part / parts)));
            painter.drawLine(spine(part), spine(part + 1));
        }
        painter.fillPath(circlePath({}, 0.17), colour);
        for (const double side : {-0.07, 0.07})
            painter.fillPath(circlePath({-0.04, side}, 0.035), contrastTo(colour));
        break;
    }
    }
}

/// Moves name numbered cells, which no labels beside the board can explain.
void drawCellNumbers(QPainter& painter, const board::Board& board, const board::Appearance& appearance)
{
    if (appearance.style != BoardStyle::Cells || board.shape() != board::CellShape::Square
        || !appearance.labels.empty())
        return;
    const double pitch = board.pitch();
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        const board::SiteInfo& info = board[board::Site(cell)];
        const board::SiteStyle& style = styleOf(appearance, cell);
        if (style.text.empty() && base::parseInteger(info.name)) {
            drawLettering(painter, QString::fromStdString(info.name), toQt(info.centre) - QPointF(0.36, 0.39) * pitch,
                          0.17 * pitch, 0.23 * pitch,
                          faded(contrastTo(toQt(style.colour.value_or(appearance.cells))), 0.7));
        }
    }
}

void drawSiteMarks(QPainter& painter, const board::Board& board, const board::Appearance& appearance,
                   PiecePainter& pictures)
{
    for (int index = 0; index < board.siteCount(); ++index) {
        const board::Site site(index);
        const board::SiteStyle& style = styleOf(appearance, index);
        if (board[site].outline.empty())
            continue;
        if (hasToken(board, appearance, site)) {
            drawToken(painter, board, appearance, site, pictures);
            continue;
        }
        if (signOf(board, appearance, site)) {
            drawSign(painter, board, appearance, site, pictures);
            continue;
        }
        if (style.colour && index >= board.cellCount())
            painter.fillPath(closedPath(toQt(board[site].outline)), toQt(*style.colour));
        if (style.text.empty() && style.picture.empty())
            continue;
        const double radius = pieceRadius(board, appearance, site);
        const QPointF centre = toQt(board[site].centre);
        const QPointF half(radius, radius);
        pictures.drawPicture(painter, style.picture, toQt(appearance.lines), {centre - half, centre + half});
        const board::Colour bare = appearance.style == BoardStyle::Lines ? appearance.background : appearance.cells;
        drawLettering(painter, QString::fromStdString(style.text), centre, radius * 0.75, radius * 1.9,
                      faded(contrastTo(toQt(style.colour.value_or(bare))), 0.65));
    }
}

std::vector<Spot> signsOf(const board::Board& board, const board::Appearance& appearance)
{
    std::vector<Spot> signs;
    for (int site = board.cellCount(); site < board.siteCount(); ++site) {
        if (const std::optional<Spot> sign = signOf(board, appearance, board::Site(site)))
            signs.push_back(*sign);
    }
    return signs;
}

/// None if a sign takes the place of any, since half of them would explain nothing.
std::span<const board::Label> shownLabels(const board::Board& board, const board::Appearance& appearance)
{
    for (const Spot& sign : signsOf(board, appearance)) {
        for (const board::Label& label : appearance.labels) {
            if (QLineF(sign.centre, toQt(label.at)).length() < sign.radius + 0.2 * board.pitch())
                return {};
        }
    }
    return appearance.labels;
}

} // namespace

QRectF backdropExtent(const board::Board& board, const board::Appearance& appearance)
{
    const double rim = 0.2 * board.pitch();
    QRectF extent(toQt(board.bounds().topLeft), toQt(board.bounds().bottomRight));
    extent.adjust(-rim, -rim, rim, rim);
    const QPointF reach = QPointF(0.3, 0.3) * board.pitch();
    for (const board::Label& label : shownLabels(board, appearance))
        extent |= QRectF(toQt(label.at) - reach, toQt(label.at) + reach);
    for (const Spot& sign : signsOf(board, appearance))
        extent |= QRectF(sign.centre - reach, sign.centre + reach);
    if (!appearance.picture.bytes.empty())
        extent |= placeOf(appearance.picture).mapRect(boxOf(appearance.picture));
    return extent;
}

void drawWalls(QPainter& painter, const board::Board& board, const board::Appearance& appearance)
{
    const PainterScope scope(painter);
    painter.setPen(roundPen(toQt(appearance.lines), wallThickness * board.pitch()));
    for (const board::Segment& wall : board.walls())
        painter.drawLine(lineOf(wall));
}

void drawBackdrop(QPainter& painter, const board::Board& board, const board::Appearance& appearance,
                  PiecePainter& pictures)
{
    const PainterScope scope(painter);
    const double pitch = board.pitch();
    const QColor background = toQt(appearance.background);
    const QColor lines = toQt(appearance.lines);
    painter.setPen(Qt::NoPen);
    painter.setBrush(background);
    painter.drawRoundedRect(backdropExtent(board, appearance), 0.22 * pitch, 0.22 * pitch);
    if (!appearance.picture.bytes.empty()) {
        const PainterScope placed(painter);
        painter.setTransform(placeOf(appearance.picture), true);
        pictures.drawPicture(painter, appearance.picture.bytes, lines, boxOf(appearance.picture));
    }

    if (appearance.holes) {
        for (const board::Polygon& hole : board.holes())
            painter.fillPath(closedPath(toQt(hole)), toQt(*appearance.holes));
    }
    painter.setPen(roundPen(lines, 0.035 * pitch));
    for (const board::Segment& link : board.links())
        painter.drawLine(lineOf(link));
    if (appearance.style == BoardStyle::Lines && board.links().empty())
        drawLattice(painter, board);
    for (int cell = 0; cell < board.cellCount(); ++cell)
        drawCell(painter, board, appearance, board::Site(cell));

    drawWalls(painter, board, appearance);
    for (const board::Decoration& decoration : appearance.decorations)
        drawDecoration(painter, decoration, pitch);
    drawCellNumbers(painter, board, appearance);
    drawSiteMarks(painter, board, appearance, pictures);
    // A board of many cells is shown with small ones, so there the labels take more of a cell.
    const double labelHeight = std::clamp(0.03 * board.bounds().width(), 0.27 * pitch, 0.42 * pitch);
    for (const board::Label& label : shownLabels(board, appearance)) {
        drawLettering(painter, QString::fromStdString(label.text), toQt(label.at), labelHeight, 0.55 * pitch,
                      faded(contrastTo(background), 0.8));
    }
}

} // namespace tafla::render
