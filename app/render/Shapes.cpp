#include "render/Shapes.h"

#include "render/Signs.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainterPathStroker>

#include <numbers>

namespace tafla::render {
namespace {

double luminance(const QColor& colour)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

QPainterPath strokes(std::initializer_list<QLineF> lines, double width)
{
    QPainterPath path;
    for (const QLineF& line : lines) {
        path.moveTo(line.p1());
        path.lineTo(line.p2());
    }
    // Joining flattens curves to a tolerance in the path's own units, so work large and scale back.
    constexpr double large = 100;
    const QPainterPath stroke = QPainterPathStroker(roundPen(Qt::black, width * large))
                                    .createStroke(QTransform::fromScale(large, large).map(path));
    return QTransform::fromScale(1 / large, 1 / large).map(stroke.simplified());
}

QPainterPath ringPath(double outer, double inner)
{
    QPainterPath path = circlePath({}, outer);
    path.addEllipse(QPointF(), inner, inner);
    return path;
}

QPainterPath pawnPath()
{
    QPainterPath path({-0.68, 0.92});
    path.cubicTo(-0.68, 0.45, -0.24, 0.45, -0.2, -0.2);
    path.arcTo(QRectF(-0.4, -0.95, 0.8, 0.8), 240, -300);
    path.cubicTo(0.24, 0.45, 0.68, 0.45, 0.68, 0.92);
    path.closeSubpath();
    return path;
}

double distanceToSegment(QPointF point, QPointF from, QPointF to)
{
    const QPointF along = to - from;
    const double lengthSquared = QPointF::dotProduct(along, along);
    const double share = lengthSquared > 0 ? QPointF::dotProduct(point - from, along) / lengthSquared : 0;
    return QLineF(point, from + along * std::clamp(share, 0.0, 1.0)).length();
}

} // namespace

QPolygonF toQt(const board::Polygon& polygon)
{
    QPolygonF result;
    for (const board::Point point : polygon)
        result << toQt(point);
    return result;
}

QColor contrastTo(const QColor& colour)
{
    return contrastRatio(colour, Qt::black) > 1.4 * contrastRatio(colour, Qt::white) ? Qt::black : Qt::white;
}

QTransform fit(const QRectF& from, const QRectF& to)
{
    if (from.isEmpty() || to.isEmpty())
        return {};
    const double scale = std::min(to.width() / from.width(), to.height() / from.height());
    const QPointF shift = to.center() - from.center() * scale;
    return {scale, 0, 0, scale, shift.x(), shift.y()};
}

QPen roundPen(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

double contrastRatio(const QColor& one, const QColor& other)
{
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QPainterPath circlePath(QPointF centre, double radius)
{
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

QPainterPath closedPath(const QPolygonF& polygon)
{
    QPainterPath path;
    path.addPolygon(polygon);
    path.closeSubpath();
    return path;
}

QPainterPath starPath(int points, double outer, double inner)
{
    QPolygonF corners;
    for (int corner = 0; corner < 2 * points; ++corner) {
        const double angle = std::numbers::pi * corner / points;
        if (corner % 2 == 0 || inner != outer)
            corners << QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? outer : inner);
    }
    return closedPath(corners);
}

QPainterPath piecePath(board::PieceShape shape)
{
    using enum board::PieceShape;
    // Copies of a path share caches that Qt fills without a lock.
    thread_local const QPainterPath cross = strokes({{-0.62, -0.62, 0.62, 0.62}, {-0.62, 0.62, 0.62, -0.62}}, 0.34);
    QPainterPath square;
    switch (shape) {
    case Disc:
    case Stone: return circlePath({}, 1);
    case Ring: return ringPath(0.86, 0.54);
    case Cross: return cross;
    case Triangle: return starPath(3, 1.1, 1.1).translated(0, 0.2);
    case Diamond: return starPath(4, 1, 1);
    case Star: return starPath(5, 1.05, 0.52);
    case Pawn: return pawnPath();
    case Square:
    case Tile: square.addRoundedRect(QRectF(-0.84, -0.84, 1.68, 1.68), 0.16, 0.16); break;
    }
    return square;
}

QPainterPath emblemPath(board::Seat seat)
{
    thread_local const std::array emblems{
        circlePath({}, 0.7),  starPath(4, 1, 1),
        starPath(3, 1, 1),    strokes({{-0.75, 0, 0.75, 0}, {0, -0.75, 0, 0.75}}, 0.45),
        starPath(5, 1, 0.45), strokes({{-0.75, 0, 0.75, 0}}, 0.5),
        ringPath(0.95, 0.55), strokes({{-0.4, -0.7, -0.4, 0.7}, {0.4, -0.7, 0.4, 0.7}}, 0.4)};
    return emblems[seat.index() % emblems.size()];
}

QPolygonF scaledAbout(const QPolygonF& polygon, QPointF centre, double factor)
{
    return QTransform::fromScale(factor, factor).map(polygon.translated(-centre)).translated(centre);
}

double pieceRadius(const board::Board& board, const board::Appearance& appearance, board::Site site)
{
    const board::SiteInfo& info = board[site];
    const QPolygonF outline = toQt(info.outline);
    double room = board.pitch() / 2;
    for (int corner = 0; corner < outline.size(); ++corner) {
        const QPointF next = outline[(corner + 1) % outline.size()];
        room = std::min(room, distanceToSegment(toQt(info.centre), outline[corner], next));
    }
    if (info.kind != board::SiteKind::Cell)
        return std::max(room, 0.17 * board.pitch());
    room *= appearance.style == board::BoardStyle::Lines ? 0.94 : 0.82;
    const double withoutWalls = room;
    for (const board::Segment& wall : board.walls()) {
        const double toWall = distanceToSegment(toQt(info.centre), toQt(wall.from), toQt(wall.to));
        room = std::min(room, toWall - wallThickness * board.pitch() / 2);
    }
    return std::max(room, withoutWalls / 2);
}

Spot spotOf(const board::Board& board, const board::Appearance& appearance, board::Site site, board::Piece piece)
{
    const Spot whole{toQt(board[site].centre), pieceRadius(board, appearance, site)};
    if (piece.owner.exists() || board[site].kind != board::SiteKind::Cell || !hasTokens(board, appearance))
        return whole;
    const QPointF aside = hasToken(board, appearance, site) ? QPointF(-0.62, -0.16) : QPointF();
    return {whole.centre + aside * whole.radius, 0.56 * whole.radius};
}

QLineF spineOf(const board::SiteInfo& edge)
{
    const QPolygonF bar = toQt(edge.outline);
    const QLineF one((bar[0] + bar[3]) / 2, (bar[1] + bar[2]) / 2);
    const QLineF other((bar[0] + bar[1]) / 2, (bar[2] + bar[3]) / 2);
    return one.length() > other.length() ? one : other;
}

bool holdsWholePieces(const board::Board& board, const board::Appearance& appearance, board::Site site)
{
    return (board[site].kind == board::SiteKind::Edge || board[site].kind == board::SiteKind::Corner)
           && std::ranges::all_of(appearance.pieces, [](const board::PieceStyle& style) { return style.form.empty(); });
}

void drawLettering(QPainter& painter, const QString& text, QPointF centre, double height, double width,
                   const QColor& colour)
{
    if (text.isEmpty() || !qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        return;
    // Font sizes are whole numbers, so set the text large and scale it down.
    constexpr int large = 64;
    QFont font;
    font.setPixelSize(large);
    font.setWeight(QFont::DemiBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    const QFontMetricsF metrics(font);
    const double advance = std::max(1.0, metrics.horizontalAdvance(text));
    const PainterScope scope(painter, centre, std::min(height / large, width / advance));
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QPointF(-advance / 2, metrics.capHeight() / 2), text);
}

void drawBadge(QPainter& painter, int number, QPointF centre, double radius)
{
    const PainterScope scope(painter);
    painter.setPen(roundPen(Qt::white, radius * 0.14));
    painter.setBrush(QColor(32, 34, 40));
    painter.drawEllipse(centre, radius, radius);
    drawLettering(painter, QString::number(number), centre, radius * 1.25, radius * 1.55, Qt::white);
}

} // namespace tafla::render
