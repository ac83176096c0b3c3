#include "render/TurnedBoard.h"

#include <QTransform>

namespace tafla::render {
namespace {

void turnInPlace(board::Segment& segment, int degrees)
{
    segment = {turned(segment.from, degrees), turned(segment.to, degrees)};
}

void turnInPlace(board::Polygon& polygon, int degrees)
{
    for (board::Point& point : polygon)
        point = turned(point, degrees);
}

template <typename Figure>
std::vector<Figure> allTurned(std::vector<Figure> figures, int degrees)
{
    for (Figure& figure : figures)
        turnInPlace(figure, degrees);
    return figures;
}

board::Board::Parts turnedParts(const board::Board& board, int degrees)
{
    board::Board::Parts parts{.shape = board.shape(),
                              .pitch = board.pitch(),
                              .directions = board.directions(),
                              .grid = board.grid(),
                              .anchors = board.anchors(),
                              .walls = allTurned(board.walls(), degrees),
                              .links = allTurned(board.links(), degrees),
                              .holes = allTurned(board.holes(), degrees)};
    for (board::Point& anchor : parts.anchors)
        anchor = turned(anchor, degrees);
    for (int index = 0; index < board.siteCount(); ++index) {
        board::SiteInfo& site = parts.sites.emplace_back(board[board::Site(index)]);
        site.centre = turned(site.centre, degrees);
        turnInPlace(site.outline, degrees);
    }
    return parts;
}

} // namespace

board::Point turned(board::Point point, int degrees)
{
    QTransform().rotate(degrees).map(point.x, point.y, &point.x, &point.y);
    return point;
}

TurnedBoard::TurnedBoard(const board::Board& upright, board::Appearance looks, int degrees)
    : board(turnedParts(upright, degrees)), appearance(std::move(looks))
{
    for (board::PieceStyle& piece : appearance.pieces)
        piece.form = allTurned(std::move(piece.form), degrees);
    for (board::Decoration& decoration : appearance.decorations)
        turnInPlace(decoration.segment, degrees);
    for (board::Label& label : appearance.labels)
        label.at = turned(label.at, degrees);
    appearance.picture.centre = turned(appearance.picture.centre, degrees);
    appearance.picture.degrees += degrees;
}

} // namespace tafla::render
