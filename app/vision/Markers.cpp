#include "vision/Markers.h"

#include "base/Random.h"

#include <opencv2/aruco/dictionary.hpp>

namespace tafla::vision {
namespace {

using board::Point;

constexpr int markerSets = 250;
/// At this share of the board's longer side, a module has six pixels when the board fills a 720p picture.
constexpr double markerShare = 0.085;
/// In millimetres, for any printer.
constexpr double smallestMarker = 14;
/// In cells: how far the labels reach beyond the board.
constexpr double labelRoom = 0.7;
/// In modules.
constexpr double quietZone = 1.5;

/// Depends on where the cells lie, but not on the board's scale, colours or rules: those change while a game is being
/// designed, and the old print serves just as well.
int layoutNumber(const board::Board& board)
{
    auto number = static_cast<std::uint64_t>(board.shape());
    const Point first = board[board::Site(0)].centre;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        const Point at = (board[board::Site(cell)].centre - first) * (4 / board.pitch());
        // The odd offset keeps halves, thirds and quarters away from where rounding could go either way.
        for (const double coordinate : {at.x, at.y})
            number = base::scramble(number + static_cast<std::int64_t>(std::floor(coordinate + 0.437)));
    }
    return static_cast<int>(number % markerSets);
}

Marker markerAt(int id, Point topLeft, double side)
{
    Marker marker{id, {topLeft, topLeft + Point{side, side}}};
    cv::Mat picture;
    cv::aruco::getPredefinedDictionary(cv::aruco::DICT_5X5_1000)->drawMarker(id, Marker::modules, picture);
    for (int row = 0; row < Marker::modules; ++row) {
        for (int column = 0; column < Marker::modules; ++column)
            marker.black[row][column] = picture.at<std::uint8_t>(row, column) == 0;
    }
    return marker;
}

} // namespace

board::Box Marker::clearing() const
{
    const Point margin = Point{1, 1} * (box.width() * quietZone / modules);
    return {box.topLeft - margin, box.bottomRight + margin};
}

std::array<Marker, 4> markersOf(const board::Board& board)
{
    const board::Box bounds = board.bounds();
    const double side = std::max(smallestMarker, markerShare * std::max(bounds.width(), bounds.height()));
    const double gap = labelRoom * board.pitch() + side * quietZone / Marker::modules;
    const double overhang = std::max(0., (3 * side - bounds.width()) / 2);
    const double left = bounds.topLeft.x - overhang;
    const double right = bounds.bottomRight.x + overhang - side;
    const double top = bounds.topLeft.y - gap - side;
    const double bottom = bounds.bottomRight.y + gap;
    const int first = 4 * layoutNumber(board);
    return {markerAt(first, {left, top}, side), markerAt(first + 1, {right, top}, side),
            markerAt(first + 2, {right, bottom}, side), markerAt(first + 3, {left, bottom}, side)};
}

} // namespace tafla::vision
