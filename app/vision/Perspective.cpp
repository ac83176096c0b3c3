#include "vision/Perspective.h"

#include "base/Text.h"

#include <opencv2/core.hpp>

#include <algorithm>

namespace tafla::vision {
namespace {

using board::Point;

/// With fewer pixels to a cell, a piece is a smudge.
constexpr int leastCellPixels = 4;
/// Seen more steeply than this, pieces hide the cells behind them.
constexpr double mostForeshortening = 8;

Perspective fromMatx(const cv::Matx33d& matrix)
{
    return Perspective(std::to_array(matrix.val));
}

double cross(Point a, Point b)
{
    return a.x * b.y - a.y * b.x;
}

/// The sine of the turn that the outline takes at each corner.
std::array<double, 4> turns(const Corners& corners)
{
    std::array<double, 4> result{};
    for (int corner = 0; corner < 4; ++corner) {
        const Point in = corners[corner] - corners[(corner + 3) % 4];
        const Point out = corners[(corner + 1) % 4] - corners[corner];
        const double lengths = std::hypot(in.x, in.y) * std::hypot(out.x, out.y);
        result[corner] = lengths > 0 ? cross(in, out) / lengths : 0;
    }
    return result;
}

bool threeInLine(const Corners& corners)
{
    return !std::ranges::all_of(turns(corners), [](double sine) { return std::abs(sine) > 0.02; });
}

/// Heckbert's closed form.
Perspective fromUnitSquare(const Corners& to)
{
    const Point skew = to[0] - to[1] + to[2] - to[3];
    const double area = cross(to[1] - to[2], to[3] - to[2]);
    const double g = cross(skew, to[3] - to[2]) / area;
    const double h = cross(to[1] - to[2], skew) / area;
    const Point across = to[1] - to[0] + to[1] * g;
    const Point down = to[3] - to[0] + to[3] * h;
    return Perspective({across.x, down.x, to[0].x, across.y, down.y, to[0].y, g, h, 1});
}

std::string pointText(Point point)
{
    return base::numberText(point.x) + ',' + base::numberText(point.y);
}

Result<> checkOutline(const Corners& corners, const device::Frame& frame)
{
    // A corner cell may be cut off, so a corner may lie a little outside.
    const Point slack = Point{1. * frame.width, 1. * frame.height} * 0.15;
    for (const Point corner : corners) {
        const bool inside = corner.x >= -slack.x && corner.x <= frame.width + slack.x && corner.y >= -slack.y
                            && corner.y <= frame.height + slack.y;
        if (!inside) {
            return fail(Message("vision", "The corner %1 is outside the picture, which is %2 by %3 pixels. Give "
                                          "corners in pixels from the picture's top left.")
                            .with(pointText(corner), frame.width, frame.height));
        }
    }
    if (threeInLine(corners)) {
        return fail(Message("vision", "Three of the corners lie in one line, or two on one spot. Give the centres of "
                                      "the board's four corner cells."));
    }
    if (std::ranges::count_if(turns(corners), [](double sine) { return sine > 0; }) % 4 != 0) {
        return fail(Message("vision", "The corners cross over or fold inwards. Give them in order around the board: "
                                      "top left, top right, bottom right, bottom left."));
    }
    return {};
}

} // namespace

std::optional<Perspective> Perspective::between(const Corners& from, const Corners& to)
{
    if (threeInLine(from) || threeInLine(to))
        return std::nullopt;
    return fromUnitSquare(from).inverse().then(fromUnitSquare(to));
}

Point Perspective::operator()(Point point) const
{
    const Matrix& m = m_matrix;
    return Point{m[0] * point.x + m[1] * point.y + m[2], m[3] * point.x + m[4] * point.y + m[5]}
           * (1 / (m[6] * point.x + m[7] * point.y + m[8]));
}

Corners Perspective::operator()(const Corners& corners) const
{
    Corners result;
    std::ranges::transform(corners, result.begin(), [this](Point point) { return (*this)(point); });
    return result;
}

Perspective Perspective::inverse() const
{
    return fromMatx(cv::Matx33d(m_matrix.data()).inv());
}

Perspective Perspective::then(const Perspective& next) const
{
    return fromMatx(cv::Matx33d(next.m_matrix.data()) * cv::Matx33d(m_matrix.data()));
}

Result<Perspective> placeBoard(const board::Board& board, const Corners& corners, const device::Frame& frame)
{
    if (frame.empty())
        return fail(Message("vision", "There is no picture yet."));
    if (threeInLine(board.anchors()))
        return fail(Message("vision", "A camera cannot follow this board, because its cells lie in one line."));
    if (const Result<> outline = checkOutline(corners, frame); !outline)
        return fail(outline.error());

    const Perspective fromBoard = *Perspective::between(board.anchors(), corners);
    double narrowest = std::numeric_limits<double>::max();
    double widest = 0;
    for (const Point anchor : board.anchors()) {
        const double half = board.pitch() / 2;
        const Point across = fromBoard(anchor + Point{half, 0}) - fromBoard(anchor - Point{half, 0});
        const Point down = fromBoard(anchor + Point{0, half}) - fromBoard(anchor - Point{0, half});
        const double length = std::max(std::hypot(across.x, across.y), std::hypot(down.x, down.y));
        narrowest = std::min(narrowest, std::abs(cross(across, down)) / length);
        widest = std::max(widest, length);
    }
    if (!(narrowest >= leastCellPixels)) {
        return fail(Message("vision", "With these corners a cell is less than %1 pixels wide. Check them, or bring "
                                      "the camera closer.")
                        .with(leastCellPixels));
    }
    if (widest > mostForeshortening * narrowest) {
        return fail(Message("vision", "With these corners the board is seen almost edge on. Check them, or point the "
                                      "camera more squarely at the board."));
    }
    return fromBoard;
}

board::Site cellAt(const board::Board& board, const Perspective& fromBoard, Point pixel)
{
    const Point point = fromBoard.inverse()(pixel);
    board::Site nearest;
    double least = 0.72 * board.pitch(); // Just beyond a square's corner.
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (const double away = distance(point, board[board::Site(cell)].centre); away < least) {
            least = away;
            nearest = board::Site(cell);
        }
    }
    return nearest;
}

} // namespace tafla::vision
