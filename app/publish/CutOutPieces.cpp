// Pieces to cut out: tokens, tiles and polyforms, with one side or two.
#include "publish/CutOut.h"
#include "publish/Illustrator.h"
#include "publish/Sheet.h"
#include "render/Shapes.h"

#include <algorithm>
#include <numeric>

namespace tafla::publish {
namespace {

using board::Piece;
using board::PieceShape;
using render::toQt;

constexpr double smallestSeedRadius = 4; // Millimetres that scissors can still follow.
constexpr double iconRadius = 0.45;      // Of the box in which the renderer draws an icon.

/// A site of the kind on which a piece stands, and one that no wall narrows.
board::Site roomiestSite(const rules::Game& game, board::SiteKind kind)
{
    board::Site best(0);
    double most = 0;
    for (int index = 0; index < game.board().siteCount(); ++index) {
        const board::Site site(index);
        const double radius =
            game.board()[site].kind == kind ? render::pieceRadius(game.board(), game.appearance(), site) : 0;
        if (radius > 1.001 * most) {
            best = site;
            most = radius;
        }
    }
    return best;
}

CutOut roundToken(const board::PieceLook& look, Piece piece, double radius)
{
    const bool round = look.picture.empty() && (look.shape == PieceShape::Disc || look.shape == PieceShape::Stone);
    // A token in its owner's colour is easiest to tell, for cameras too, unless the piece would vanish on it.
    const bool solid = !look.picture.empty() && look.picture.find("currentColor") == std::string::npos;
    const QColor colour = toQt(look.colour);
    const double side = radius * (round ? 1 : 0.66) / iconRadius;
    const auto drawing = [=](QPainter& painter, const Illustrator& illustrator) {
        painter.translate(radius, radius);
        const QPainterPath outline = render::circlePath({}, radius);
        if (!round) {
            painter.fillPath(outline, colour);
            if (!solid)
                painter.fillPath(render::circlePath({}, 0.84 * radius),
                                 colour.lightness() > 215 ? QColor(208, 211, 218) : QColor(Qt::white));
        }
        {
            const render::PainterScope scope(painter);
            painter.setClipPath(outline, Qt::IntersectClip);
            illustrator.renderer().drawIcon(painter, piece, {-side / 2, -side / 2, side, side});
        }
        painter.strokePath(outline, cuttingPen());
    };
    return {{2 * radius, 2 * radius}, drawing};
}

/// The sides of some cells that no two of them share.
QPainterPath rimOf(const std::vector<board::Polygon>& cells)
{
    std::vector<QLineF> sides;
    for (const board::Polygon& cell : cells) {
        for (std::size_t corner = 0; corner < cell.size(); ++corner)
            sides.emplace_back(toQt(cell[corner]), toQt(cell[(corner + 1) % cell.size()]));
    }
    QPainterPath rim;
    for (const QLineF& side : sides) {
        const auto coincides = [&](const QLineF& other) {
            return QLineF(side.center(), other.center()).length() < 0.01;
        };
        if (std::ranges::count_if(sides, coincides) == 1) {
            rim.moveTo(side.p1());
            rim.lineTo(side.p2());
        }
    }
    return rim;
}

/// A polyform, or a piece that fills one site.
CutOut tileCutOut(const rules::Game& game, Piece piece, board::Site site, double scale)
{
    const std::vector<board::Polygon>& form = game.appearance().pieces[piece.kind].form;
    const QPainterPath rim = rimOf(form.empty() ? std::vector(1, game.board()[site].outline) : form);
    // A piece for a slanting edge is laid straight, which is easier to cut and takes less paper.
    QTransform turn;
    if (const board::SiteInfo& info = game.board()[site]; form.empty() && info.kind == board::SiteKind::Edge)
        turn.rotate(QLineF(toQt(info.outline[0]), toQt(info.outline[1])).angle());
    const QRectF bounds = turn.map(rim).boundingRect();
    const auto drawing = [=, single = form.empty()](QPainter& painter, const Illustrator& illustrator) {
        painter.scale(scale, scale);
        painter.translate(-bounds.topLeft());
        if (single) {
            // On the board it may reach beyond its site, but here its neighbour lies there.
            const render::PainterScope scope(painter);
            painter.setClipRect(bounds, Qt::IntersectClip);
            painter.setTransform(turn, true);
            illustrator.renderer().drawPile(painter, site, board::Pile(piece), render::Finish::Screen);
        } else {
            illustrator.drawForm(painter, piece);
        }
        painter.strokePath(turn.map(rim),
                           render::roundPen(cuttingPen().color().darker(), cuttingPen().widthF() / scale));
    };
    return {bounds.size() * scale, drawing};
}

CutOut oneSide(const rules::Game& game, const Batch& batch, Piece piece, double scale)
{
    const board::Site site = roomiestSite(game, batch.on);
    const board::PieceLook look = game.appearance().lookOf(piece);
    if ((look.shape == PieceShape::Tile && (look.picture.empty() || batch.on != board::SiteKind::Corner))
        || !game.appearance().pieces[piece.kind].form.empty())
        return tileCutOut(game, piece, site, scale);
    const double radius = render::pieceRadius(game.board(), game.appearance(), site) * scale;
    const bool heaped = game.appearance().style == board::BoardStyle::Pits && !piece.owner.exists();
    return roundToken(look, piece, heaped ? std::min(radius, std::max(0.27 * radius, smallestSeedRadius)) : radius);
}

/// Whether no turn of a form gives its mirror image, so that it is sometimes played face down.
bool isHanded(const std::vector<board::Polygon>& form)
{
    QPolygonF corners;
    for (const board::Polygon& cell : form)
        corners += toQt(cell);
    corners.translate(-std::accumulate(corners.begin(), corners.end(), QPointF())
                      / std::max<double>(corners.size(), 1));
    for (int degrees = 0; degrees < 360; degrees += 30) {
        const QPolygonF mirrored = QTransform::fromScale(-1, 1).rotate(degrees).map(corners);
        if (std::ranges::all_of(mirrored, [&](QPointF point) {
                return std::ranges::any_of(corners,
                                           [&](QPointF corner) { return QLineF(point, corner).length() < 0.05; });
            }))
            return false;
    }
    return true;
}

/// Back to back about a fold.
CutOut folded(const CutOut& front, const CutOut& back, bool mirrored)
{
    const QSizeF half = front.size.expandedTo(back.size) + QSizeF(2, 2);
    const auto drawing = [=](QPainter& painter, const Illustrator& illustrator) {
        painter.setPen(cuttingPen());
        painter.drawRect(QRectF(0, 0, 2 * half.width(), half.height()));
        painter.setPen(foldingPen());
        painter.drawLine(QLineF(half.width(), 0, half.width(), half.height()));
        for (const CutOut* side : {&front, &back}) {
            const render::PainterScope scope(painter);
            painter.translate(half.width() * (side == &front ? 0.5 : 1.5), half.height() / 2);
            painter.scale(side == &back && mirrored ? -1 : 1, 1);
            painter.translate(-side->size.width() / 2, -side->size.height() / 2);
            side->drawing(painter, illustrator);
        }
    };
    return {{2 * half.width(), half.height()}, drawing, 1, CutOut::Making::Folded};
}

} // namespace

CutOut pieceCutOut(const Illustrator& illustrator, const Batch& batch, double scale)
{
    const rules::Game& game = illustrator.game();
    CutOut cutOut = oneSide(game, batch, batch.front, scale);
    if (batch.back.exists())
        cutOut = folded(cutOut, oneSide(game, batch, batch.back, scale), false);
    else if (batch.mayBeFlipped && isHanded(game.appearance().pieces[batch.front.kind].form))
        cutOut = folded(cutOut, cutOut, true);
    cutOut.count = batch.count;
    return cutOut;
}

} // namespace tafla::publish
