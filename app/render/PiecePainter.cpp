#include "render/PiecePainter.h"

#include "render/Shapes.h"

#include <QRadialGradient>

#include <numeric>
#include <ranges>

namespace tafla::render {
namespace {

using board::PieceShape;

constexpr int tallestStack = 6;
constexpr int tallestColumn = 12;
constexpr int largestHeap = 48;
/// Colours this far apart in brightness, as black and white are, can be told apart by anybody.
constexpr double distinctBrightness = 7;

/// Bottom first.
std::vector<board::Piece> uppermost(const board::Pile& pile, int most)
{
    std::vector<board::Piece> pieces;
    for (const board::Pile::Run& run : std::views::reverse(pile.runs()))
        pieces.insert(pieces.begin(), std::min<std::size_t>(run.count, most - pieces.size()), run.piece);
    return pieces;
}

QRectF boundsOf(const std::vector<board::Polygon>& form)
{
    QRectF bounds;
    for (const board::Polygon& part : form)
        bounds |= toQt(part).boundingRect();
    return bounds;
}

QColor edgeOf(const QColor& colour)
{
    return colour.value() < 70 ? QColor(110, 110, 118) : colour.darker(150);
}

void drawBody(QPainter& painter, PieceShape shape, const QColor& colour)
{
    const QPainterPath path = piecePath(shape);
    QRadialGradient light(QPointF(-0.35, -0.4), 1.5);
    const bool glossy = shape == PieceShape::Stone;
    light.setColorAt(0, colour.lighter(glossy && colour.value() < 70 ? 260 : 110));
    light.setColorAt(0.55, colour);
    light.setColorAt(1, colour.darker(glossy ? 122 : 108));
    painter.fillPath(path, light);
    painter.strokePath(path, roundPen(edgeOf(colour), 0.05));
    if (shape == PieceShape::Disc)
        painter.strokePath(circlePath({}, 0.72), roundPen(faded(edgeOf(colour), 0.35), 0.07));
}

void drawEmblem(QPainter& painter, board::Seat seat, const QColor& ground, QPointF centre, double radius)
{
    const PainterScope scope(painter, centre, radius);
    painter.fillPath(emblemPath(seat), faded(contrastTo(ground), 0.55));
}

} // namespace

const board::PieceLook* PiecePainter::styledLook(board::Piece piece) const
{
    if (piece.kind >= m_appearance.pieces.size())
        return nullptr;
    const auto& looks = m_appearance.pieces[piece.kind].looks;
    return piece.owner.exists() ? &looks[piece.owner.index()] : &looks.back();
}

bool PiecePainter::needsEmblem(board::Piece piece) const
{
    const board::PieceLook* own = styledLook(piece);
    if (!piece.owner.exists() || !own)
        return piece.owner.exists();
    // An imported picture looks the same whoever owns it.
    const bool takesColour = own->picture.empty() || own->picture.find("currentColor") != std::string::npos;
    for (int seat = 0; seat < std::ssize(m_appearance.seats); ++seat) {
        const board::PieceLook* other = styledLook({piece.kind, board::Seat(seat)});
        if (other != own && other->shape == own->shape && other->picture == own->picture
            && (!takesColour || contrastRatio(toQt(other->colour), toQt(own->colour)) < distinctBrightness))
            return true;
    }
    return false;
}

const Picture& PiecePainter::pictureOf(const std::string& bytes, const QColor& colour)
{
    return m_pictures.try_emplace(&bytes, bytes, colour).first->second;
}

bool PiecePainter::drawPicture(QPainter& painter, const std::string& bytes, const QColor& colour, const QRectF& box)
{
    return !bytes.empty() && pictureOf(bytes, colour).draw(painter, box);
}

void PiecePainter::drawPiece(QPainter& painter, board::Piece piece, QPointF centre, double radius, Finish finish)
{
    const board::PieceLook* styled = styledLook(piece);
    const board::PieceLook plain = styled ? board::PieceLook() : m_appearance.lookOf(piece);
    const board::PieceLook& look = styled ? *styled : plain;
    const QColor colour = toQt(look.colour);

    const PainterScope scope(painter, centre, radius);
    const bool pictured = drawPicture(painter, look.picture, colour, QRectF(-1.17, -1.17, 2.34, 2.34));
    if (!pictured) {
        if (m_appearance.style != board::BoardStyle::Frame)
            painter.fillPath(piecePath(look.shape).translated(0.03, 0.07), faded(Qt::black, 0.2));
        drawBody(painter, look.shape, colour);
    }
    if (finish == Finish::Physical || !needsEmblem(piece))
        return;
    if (pictured && look.shape == PieceShape::Tile && look.picture.find("currentColor") != std::string::npos) {
        // A small figure in its owner's colour, as on a corner, has no room for a plate.
        drawEmblem(painter, piece.owner, colour, {0, 0.3}, 0.3);
    } else if (pictured || look.shape == PieceShape::Ring || look.shape == PieceShape::Cross) {
        // The middle is taken, or open, so the emblem goes on a plate at the corner.
        const QPointF corner(-0.72, 0.72);
        painter.fillPath(circlePath(corner, 0.34), colour);
        drawEmblem(painter, piece.owner, colour, corner, 0.26);
    } else {
        const bool low = look.shape == PieceShape::Pawn || look.shape == PieceShape::Triangle;
        drawEmblem(painter, piece.owner, colour, {0, low ? 0.4 : 0}, low ? 0.28 : 0.36);
    }
}

/// `radius` is the room that there is about `centre`.
void PiecePainter::drawTile(QPainter& painter, board::Piece piece, const QPolygonF& outline, QPointF centre,
                            double radius, Finish finish)
{
    const board::PieceLook* look = styledLook(piece);
    const QColor colour = toQt(look->colour);
    const QRectF box = outline.boundingRect();
    const double narrow = std::min(box.width(), box.height());
    painter.fillPath(closedPath(outline), colour);
    // The edges and corners of a fence have no seams, so that it looks like one piece.
    const bool bar = narrow < 0.25 * m_board.pitch();
    if (!bar)
        painter.fillPath(closedPath(scaledAbout(outline, centre, 0.76)), colour.lighter(110));
    painter.strokePath(closedPath(outline), roundPen(bar ? colour : edgeOf(colour), 0.03 * m_board.pitch()));
    drawPicture(painter, look->picture, colour, box);
    if (finish == Finish::Screen && needsEmblem(piece))
        drawEmblem(painter, piece.owner, colour, centre, std::min(radius, narrow / 2) * 0.4);
}

/// A piece that lies along an edge. Its picture is turned with it.
void PiecePainter::drawStick(QPainter& painter, board::Piece piece, const QLineF& spine, Finish finish)
{
    const board::PieceLook* look = styledLook(piece);
    const QColor colour = toQt(look->colour);
    const PainterScope scope(painter, spine.center(), m_board.pitch());
    painter.rotate(-std::remainder(spine.angle(), 180));
    const double half = spine.length() / m_board.pitch() / 2 + 0.02;
    if (drawPicture(painter, look->picture, colour, {-half, -half, 2 * half, 2 * half}))
        return;
    painter.setPen(roundPen(colour.value() < 70 ? edgeOf(colour) : QColor(29, 29, 34), 0.02));
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(-half, -0.055, 2 * half, 0.11), 0.03, 0.03);
    if (finish == Finish::Screen && needsEmblem(piece))
        drawEmblem(painter, piece.owner, colour, {}, 0.036);
}

/// Discs seen from a little to the side, so that the colour of every one shows.
void PiecePainter::drawColumn(QPainter& painter, const board::Pile& pile, QPointF centre, double radius)
{
    constexpr double squash = 0.6;
    constexpr double half = 0.92;
    const std::vector<board::Piece> pieces = uppermost(pile, tallestColumn);
    const double thickness = std::min(0.3, 1.2 / static_cast<double>(pieces.size()));
    const PainterScope scope(painter, centre, radius);
    painter.translate(0, thickness * static_cast<double>(pieces.size()) / 2);
    for (const board::Piece piece : pieces) {
        const QColor colour = toQt(m_appearance.lookOf(piece).colour);
        QPainterPath side({-half, -thickness});
        side.arcTo(QRectF(-half, -half * squash, 2 * half, 2 * half * squash), 180, 180);
        side.lineTo(half, -thickness);
        side.closeSubpath();
        painter.fillPath(side, colour.darker(108));
        painter.strokePath(side, roundPen(edgeOf(colour), 0.04));
        painter.translate(0, -thickness);
    }
    painter.scale(1, squash);
    drawPiece(painter, pile.top(), {}, half, Finish::Screen);
}

void PiecePainter::drawStack(QPainter& painter, const board::Pile& pile, QPointF centre, double radius, Finish finish)
{
    const std::vector<board::Piece> pieces = uppermost(pile, tallestStack);
    const int layers = static_cast<int>(pieces.size());
    const double step = radius * std::min(0.26, 0.8 / layers);
    const double rise = step * (layers - 1) / 2;
    for (int layer = 0; layer < layers; ++layer)
        drawPiece(painter, pieces[layer], centre + QPointF(0, rise - step * layer), radius - rise * 0.6, finish);
}

void PiecePainter::drawHeap(QPainter& painter, const board::Pile& pile, QPointF centre, double radius)
{
    const std::vector<board::Piece> pieces = uppermost(pile, largestHeap);
    const int count = static_cast<int>(pieces.size());
    const board::PieceLook* look = styledLook(pile.top());
    const bool sticks = look && !look->picture.empty() && pictureOf(look->picture, toQt(look->colour)).isSlender();
    // Sticks lie side by side, and all else in a sunflower's spiral that tightens as the heap grows.
    constexpr double goldenAngle = 2.399963;
    const double gap = radius * (sticks ? std::min(0.28, 1.5 / count) : 1 / (std::sqrt(std::max(count, 6)) + 0.7));
    for (int index = 0; index < count; ++index) {
        const QPointF way(std::cos(index * goldenAngle), std::sin(index * goldenAngle));
        if (sticks)
            drawPiece(painter, pieces[index], centre + QPointF(gap * (index - (count - 1) / 2.0), 0), radius * 0.56,
                      Finish::Physical);
        else
            drawPiece(painter, pieces[index], centre + way * gap * std::sqrt(index + 0.45), gap * 0.8,
                      Finish::Physical);
    }
}

void PiecePainter::drawPile(QPainter& painter, board::Site site, const board::Pile& pile, Finish finish)
{
    const board::SiteInfo& info = m_board[site];
    if (pile.empty() || info.outline.empty())
        return;
    const PainterScope scope(painter);
    const auto [centre, radius] = spotOf(m_board, m_appearance, site, pile.top());
    const board::PieceLook* top = styledLook(pile.top());
    const bool discs = std::ranges::all_of(pile.runs(), [this](const board::Pile::Run& run) {
        return styledLook(run.piece) && styledLook(run.piece)->shape == PieceShape::Disc;
    });
    const bool fills = top && top->shape == PieceShape::Tile;
    const bool whole = holdsWholePieces(m_board, m_appearance, site);
    if (fills && !whole)
        drawTile(painter, pile.top(), toQt(info.outline), toQt(info.centre), radius, finish);
    else if (fills && info.kind == board::SiteKind::Edge)
        drawStick(painter, pile.top(), spineOf(info), finish);
    else if (isHeap(pile))
        drawHeap(painter, pile, centre, radius);
    else if (discs && pile.size() > 1 && finish == Finish::Screen)
        drawColumn(painter, pile, centre, radius);
    else
        drawStack(painter, pile, centre, radius, finish);
    if (finish == Finish::Screen)
        drawCount(painter, site, pile);
}

bool PiecePainter::isHeap(const board::Pile& pile) const
{
    return m_appearance.style == board::BoardStyle::Pits && (pile.size() > 1 || !pile.top().owner.exists());
}

void PiecePainter::drawCount(QPainter& painter, board::Site site, const board::Pile& pile) const
{
    if (m_board[site].outline.empty() || pile.size() < (isHeap(pile) ? 1 : 2))
        return;
    const double radius = pieceRadius(m_board, m_appearance, site);
    drawBadge(painter, pile.size(), toQt(m_board[site].centre) + QPointF(0.84, 0.84) * radius, radius * 0.34);
}

void PiecePainter::drawIcon(QPainter& painter, board::Piece piece, const QRectF& box)
{
    const PainterScope scope(painter);
    if (!styledLook(piece) || m_appearance.pieces[piece.kind].form.empty()) {
        drawPiece(painter, piece, box.center(), std::min(box.width(), box.height()) * 0.45, Finish::Screen);
        return;
    }
    const std::vector<board::Polygon>& form = m_appearance.pieces[piece.kind].form;
    const QRectF bounds = boundsOf(form);
    // Small forms are not blown up to fill the box, so that sizes can be compared.
    double largest = 0;
    for (const board::PieceStyle& other : m_appearance.pieces) {
        const QRectF otherBounds = boundsOf(other.form);
        largest = std::max({largest, otherBounds.width(), otherBounds.height()});
    }
    largest *= 0.8;
    QRectF room(0, 0, std::max(bounds.width(), largest), std::max(bounds.height(), largest));
    room.moveCenter(bounds.center());
    const double edgeWidth = 0.09 * m_board.pitch();
    painter.setTransform(fit(room.adjusted(-edgeWidth, -edgeWidth, edgeWidth, edgeWidth), box), true);
    // An edge all round, for a pale piece on a pale ground.
    const QPen edge = roundPen(edgeOf(toQt(styledLook(piece)->colour)), edgeWidth);
    for (const board::Polygon& part : form)
        painter.strokePath(closedPath(toQt(part)), edge);
    drawForm(painter, piece);
}

void PiecePainter::drawForm(QPainter& painter, board::Piece piece)
{
    for (const board::Polygon& part : m_appearance.pieces[piece.kind].form) {
        const QPolygonF outline = toQt(part);
        const QPointF centre = std::accumulate(outline.begin(), outline.end(), QPointF()) / outline.size();
        drawTile(painter, piece, outline, centre, 0.41 * m_board.pitch(), Finish::Screen);
    }
}

} // namespace tafla::render
