#include "render/Signs.h"

#include "render/PiecePainter.h"

namespace tafla::render {
namespace {

constexpr QColor plateColour(252, 247, 232);

QRectF squareAbout(QPointF centre, double half)
{
    return {centre.x() - half, centre.y() - half, 2 * half, 2 * half};
}

} // namespace

bool hasToken(const board::Board& board, const board::Appearance& appearance, board::Site site)
{
    if (site.index() >= std::min<int>(board.cellCount(), std::ssize(appearance.sites)))
        return false;
    const board::SiteStyle& style = appearance.sites[site.index()];
    return !style.text.empty() && !style.picture.empty();
}

bool hasTokens(const board::Board& board, const board::Appearance& appearance)
{
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (hasToken(board, appearance, board::Site(cell)))
            return true;
    }
    return false;
}

void drawToken(QPainter& painter, const board::Board& board, const board::Appearance& appearance, board::Site cell,
               PiecePainter& pictures)
{
    const board::SiteStyle& style = appearance.sites[cell.index()];
    const PainterScope scope(painter, toQt(board[cell].centre), pieceRadius(board, appearance, cell));
    pictures.drawPicture(painter, style.picture, toQt(appearance.lines), squareAbout({0, -0.48}, 0.47));
    const QPointF centre(0, 0.45);
    painter.fillPath(circlePath(centre + QPointF(0.015, 0.04), 0.44), faded(Qt::black, 0.22));
    painter.setPen(roundPen(toQt(appearance.lines), 0.03));
    painter.setBrush(plateColour);
    painter.drawEllipse(centre, 0.43, 0.43);
    drawLettering(painter, QString::fromStdString(style.text), centre, 0.52, 0.68, QColor(34, 30, 26));
}

std::optional<Spot> signOf(const board::Board& board, const board::Appearance& appearance, board::Site site)
{
    if (board[site].kind != board::SiteKind::Edge || site.index() >= std::ssize(appearance.sites))
        return {};
    const board::SiteStyle& style = appearance.sites[site.index()];
    if (style.text.empty() && style.picture.empty())
        return {};
    const QPointF centre = toQt(board[site].centre);
    const QLineF across = spineOf(board[site]).normalVector().unitVector();
    const QPointF step = QPointF(across.dx(), across.dy()) * board.pitch();
    const auto isInland = [&](double side) {
        const QPointF probe = centre + step * side * 0.25;
        return board.siteAt({probe.x(), probe.y()}).exists();
    };
    if (isInland(1) == isInland(-1))
        return {};
    return Spot{centre + step * (isInland(1) ? -0.4 : 0.4), 0.225 * board.pitch()};
}

void drawSign(QPainter& painter, const board::Board& board, const board::Appearance& appearance, board::Site edge,
              PiecePainter& pictures)
{
    const std::optional<Spot> sign = signOf(board, appearance, edge);
    if (!sign)
        return;
    const board::SiteStyle& style = appearance.sites[edge.index()];
    const QColor lines = toQt(appearance.lines);
    const QColor ground = style.colour ? toQt(*style.colour) : plateColour;
    const PainterScope scope(painter);
    const QLineF spine = spineOf(board[edge]);
    // An edge's outline stops so far short of its corners.
    const double beyond = 0.09 * board.pitch();
    for (const auto& [colour, width] : {std::pair{lines, 0.06}, {plateColour, 0.032}}) {
        painter.setPen(roundPen(colour, width * board.pitch()));
        for (const double end : {-beyond / spine.length(), 1 + beyond / spine.length()})
            painter.drawLine(spine.pointAt(end), sign->centre);
    }

    const PainterScope plate(painter, sign->centre, sign->radius);
    painter.setPen(roundPen(lines, 0.07));
    painter.setBrush(ground);
    painter.drawEllipse(QPointF(), 1, 1);
    const bool both = !style.text.empty() && !style.picture.empty();
    pictures.drawPicture(painter, style.picture, lines, both ? squareAbout({0, -0.34}, 0.52) : squareAbout({}, 0.7));
    drawLettering(painter, QString::fromStdString(style.text), {0, both ? 0.48 : 0}, both ? 0.6 : 0.8, both ? 1.3 : 1.6,
                  contrastTo(ground));
}

} // namespace tafla::render
