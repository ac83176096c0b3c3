#include "simulation/Pieces.h"

#include <QPainter>
#include <QPainterPath>

namespace tafla::simulation {
namespace {

// These draw about the origin, in cells.

void drawCoin(QPainter& painter, board::Seat seat, base::Random& random)
{
    const QColor fresh = seat.index() % 2 == 0 ? QColor(184, 108, 66) : QColor(182, 184, 188);
    const QColor metal = fresh.darker(static_cast<int>(anyBetween(random, 92, 122)));
    painter.rotate(anyBetween(random, 0, 360));
    QLinearGradient sheen(-0.35, 0, 0.35, 0);
    sheen.setStops({{0, metal.darker(118)}, {0.45, metal.lighter(116)}, {1, metal.darker(112)}});
    painter.setPen(QPen(metal.darker(165), 0.035));
    painter.setBrush(sheen);
    painter.drawEllipse(QPointF(), 0.35, 0.35);
    painter.setPen(QPen(metal.darker(125), 0.025));
    painter.drawEllipse(QPointF(0.02, 0), 0.13, 0.18);
}

void drawPenMark(QPainter& painter, board::Seat seat, base::Random& random)
{
    painter.rotate(anyBetween(random, -12, 12));
    const double across = anyBetween(random, 0.24, 0.31);
    const double down = anyBetween(random, 0.24, 0.31);
    painter.setPen(QPen(QColor(38, 42, 78), anyBetween(random, 0.045, 0.06), Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    if (seat.index() % 2 == 1)
        return painter.drawEllipse(QPointF(), across, down);
    painter.drawLine(QPointF(-across, -down), QPointF(across, down));
    painter.drawLine(QPointF(down, -across), QPointF(-down, across));
}

/// `lean` is how far behind its foot the camera sees its top.
void drawFigure(QPainter& painter, const QColor& colour, double lean)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 45));
    painter.drawEllipse(QPointF(0.1, 0.05), 0.36, 0.34);
    QLinearGradient shading(-0.33, 0, 0.33, 0);
    shading.setStops(
        {{0, colour.darker(108)}, {0.35, colour.lighter(colour.value() < 70 ? 190 : 104)}, {1, colour.darker(135)}});
    painter.setBrush(shading);
    painter.setPen(QPen(colour.darker(150), 0.02));
    painter.drawEllipse(QPointF(), 0.33, 0.33);
    painter.drawPolygon(QPolygonF({{-0.22, 0}, {-0.1, -lean}, {0.1, -lean}, {0.22, 0}}));
    painter.drawEllipse(QPointF(0, -lean), 0.15, 0.15);
}

/// In millimetres. Each piece stands a little higher up the picture than the one under it.
void drawStack(QPainter& painter, const render::Renderer& renderer, board::Site site, const board::Pile& pile,
               double pitch)
{
    const double rise = pitch * std::min(0.03, 0.15 / pile.size());
    for (const board::Pile::Run& run : pile.runs()) {
        for (int piece = 0; piece < run.count; ++piece) {
            renderer.drawPile(painter, site, board::Pile(run.piece), render::Finish::Physical);
            painter.translate(0, -rise);
        }
    }
}

/// Unlike those on a screen, real seeds keep their size as a heap grows, and lie on each other in the end.
void drawSeeds(QPainter& painter, const QColor& colour, int count, base::Random& random)
{
    constexpr double goldenAngle = 2.399963;
    constexpr int inOneLayer = 26;
    painter.rotate(anyBetween(random, 0, 360));
    painter.setPen(Qt::NoPen);
    for (int seed = 0; seed < count; ++seed) {
        const double away = 0.063 * std::sqrt(seed % inOneLayer + 0.45);
        const double size = anyBetween(random, 0.05, 0.053);
        painter.setBrush(colour.darker(static_cast<int>(anyBetween(random, 100, 110))));
        painter.drawEllipse(QPointF(std::cos(seed * goldenAngle), std::sin(seed * goldenAngle)) * away, size, size);
    }
}

} // namespace

void drawPhysicalPile(QPainter& painter, const device::Setup& setup, const render::Renderer& renderer,
                      Material material, board::Site site, const board::Pile& pile)
{
    const board::Board& board = *setup.board;
    const board::Piece top = pile.top();
    const board::PieceLook look = setup.appearance->lookOf(top);
    const board::BoardStyle style = setup.appearance->style;
    base::Random random(base::scramble(site.index() * 4096 + top.kind * 16 + top.owner.number()));
    painter.save();
    if (look.shape != board::PieceShape::Tile && style != board::BoardStyle::Frame
        && style != board::BoardStyle::Pits) {
        const double across = anyBetween(random, -0.05, 0.05);
        painter.translate(QPointF(across, anyBetween(random, -0.05, 0.05)) * board.pitch());
    }

    const bool seeds =
        style == board::BoardStyle::Pits && look.picture.empty() && (pile.size() > 1 || !top.owner.exists());
    const bool asDrawn = material == Material::Drawn || material == Material::Translucent || !top.owner.exists()
                         || board[site].kind != board::SiteKind::Cell
                         || (material != Material::Tall && top.owner.index() > 1);
    if (asDrawn && !seeds) {
        painter.setOpacity(material == Material::Translucent ? 0.5 : 1);
        if (style == board::BoardStyle::Pits)
            renderer.drawPile(painter, site, pile, render::Finish::Physical);
        else
            drawStack(painter, renderer, site, pile, board.pitch());
        return painter.restore();
    }

    painter.translate(render::toQt(board[site].centre));
    painter.scale(board.pitch(), board.pitch());
    // A chess pawn is about 0.9 squares tall and a king 1.7, and 30° from above shows half of that.
    const double rank = top.kind / std::max(static_cast<double>(setup.appearance->pieces.size()) - 1, 1.);
    if (seeds)
        drawSeeds(painter, render::toQt(look.colour), pile.size(), random);
    else if (material == Material::Coins)
        drawCoin(painter, top.owner, random);
    else if (material == Material::Pen)
        drawPenMark(painter, top.owner, random);
    else
        drawFigure(painter, render::toQt(look.colour), 0.5 * std::lerp(0.9, 1.7, std::min(rank, 1.)));
    painter.restore();
}

} // namespace tafla::simulation
