#include "vision/Clicks.h"

#include <opencv2/calib3d.hpp>

namespace tafla::vision {
namespace {

using board::Point;

/// Fewer clicks along a side cannot tell its perspective from a shaky hand.
constexpr std::size_t leastAlongSide = 4;
/// In cells.
constexpr double onTheLine = 0.15;
constexpr double strayClick = 0.4;

double triangleArea(Point a, Point b, Point c)
{
    return std::abs((b - a).x * (c - a).y - (b - a).y * (c - a).x) / 2;
}

/// The larger all of their triangles are, the better four points fix a perspective.
double spreadOf(const Corners& points)
{
    double product = 1;
    for (int first = 0; first < 4; ++first)
        product *= 1 + triangleArea(points[first], points[(first + 1) % 4], points[(first + 2) % 4]);
    return product;
}

/// The middles of the cells and of the holes, such as a chequered board's unused squares.
std::vector<Point> visibleCentres(const board::Board& board)
{
    std::vector<Point> centres;
    centres.reserve(board.cellCount() + board.holes().size());
    for (int cell = 0; cell < board.cellCount(); ++cell)
        centres.push_back(board[board::Site(cell)].centre);
    for (const board::Polygon& hole : board.holes()) {
        Point sum;
        for (const Point point : hole)
            sum = sum + point;
        centres.push_back(sum * (1. / static_cast<double>(hole.size())));
    }
    return centres;
}

/// In order, with both ends.
std::vector<Point> centresBetween(const board::Board& board, Point from, Point to)
{
    const double length = distance(from, to);
    const double slack = onTheLine * board.pitch();
    std::vector<Point> centres = visibleCentres(board);
    std::erase_if(centres, [&](Point point) {
        return 2 * triangleArea(from, to, point) > slack * length
               || std::max(distance(from, point), distance(to, point)) > length + slack;
    });
    std::ranges::sort(centres, {}, [&](Point point) { return distance(from, point); });
    return centres;
}

std::optional<Perspective> fitClicks(std::span<const Point> targets, std::span<const Point> clicks)
{
    if (targets.size() == 4) {
        return Perspective::between({targets[0], targets[1], targets[2], targets[3]},
                                    {clicks[0], clicks[1], clicks[2], clicks[3]});
    }
    return bestPerspective(targets, clicks);
}

} // namespace

std::optional<Perspective> bestPerspective(std::span<const Point> from, std::span<const Point> to)
{
    const auto listOf = [](std::span<const Point> points) {
        std::vector<cv::Point2d> list;
        list.reserve(points.size());
        for (const Point point : points)
            list.emplace_back(point.x, point.y);
        return list;
    };
    if (from.size() < 4 || from.size() != to.size())
        return std::nullopt;
    const cv::Mat found = cv::findHomography(listOf(from), listOf(to));
    if (found.empty())
        return std::nullopt;
    Perspective::Matrix matrix{};
    std::copy_n(found.ptr<double>(), matrix.size(), matrix.begin());
    return Perspective(matrix);
}

bool isOneRow(const board::Board& board)
{
    const std::vector<Point> centres = visibleCentres(board);
    const double slack = onTheLine * board.pitch() * distance(centres.front(), centres.back());
    return std::ranges::all_of(
        centres, [&](Point centre) { return 2 * triangleArea(centres.front(), centres.back(), centre) <= slack; });
}

Corners cornerTargets(const board::Board& board)
{
    const std::vector<Point> centres = visibleCentres(board);
    Corners targets = board.anchors();
    for (Point& target : targets)
        target = std::ranges::min(centres, {}, [&](Point centre) { return distance(centre, target); });
    const auto isSame = [&](Point a, Point b) { return distance(a, b) < onTheLine * board.pitch(); };
    if (std::ranges::equal(targets, board.anchors(), isSame))
        return board.anchors();

    constexpr int rounds = 3;
    for (int turn = 0; turn < 4 * rounds; ++turn) {
        for (const Point centre : centres) {
            Corners tried = targets;
            tried[turn % 4] = centre;
            targets = spreadOf(tried) > spreadOf(targets) * 1.001 ? tried : targets;
        }
    }
    // Clockwise from the left, as the anchors are.
    const Point middle = (targets[0] + targets[1] + targets[2] + targets[3]) * 0.25;
    std::ranges::sort(targets, {}, [&](Point point) { return std::atan2(point.y - middle.y, point.x - middle.x); });
    return Perspective::between(targets, targets) ? targets : board.anchors();
}

std::vector<Point> lineTargets(const board::Board& board)
{
    const Corners corners = cornerTargets(board);
    std::vector<Point> targets = centresBetween(board, corners[2], corners[3]);
    const std::vector<Point> side = centresBetween(board, corners[3], corners[0]);
    const bool tooShort = std::min(targets.size(), side.size()) < leastAlongSide;
    if (!side.empty())
        targets.insert(targets.end(), side.begin() + 1, side.end());
    if (tooShort)
        targets.push_back(corners[1]);
    return targets.size() < corners.size() ? std::vector(corners.begin(), corners.end()) : targets;
}

Result<Corners> cornersFromClicks(const board::Board& board, std::span<const Point> targets,
                                  std::span<const Point> clicks, const device::Frame& frame)
{
    const std::optional<Perspective> fromBoard =
        targets.size() == clicks.size() ? fitClicks(targets, clicks) : std::nullopt;
    if (!fromBoard) {
        return fail(Message("vision", "The clicks lie in one line, or two on one spot. Drag them to the cells that are "
                                      "shown, or start again."));
    }
    const Perspective toBoard = fromBoard->inverse();
    std::vector<double> misses;
    misses.reserve(clicks.size());
    for (std::size_t click = 0; click < clicks.size(); ++click)
        misses.push_back(distance(toBoard(clicks[click]), targets[click]));
    if (const auto worst = std::ranges::max_element(misses); !(*worst < strayClick * board.pitch())) {
        return fail(Message("vision", "Click %1 does not line up with the others. Drag it to its cell, or start again "
                                      "if a cell was skipped.")
                        .with(worst - misses.begin() + 1));
    }
    const Corners corners = (*fromBoard)(board.anchors());
    if (const Result<Perspective> placed = placeBoard(board, corners, frame); !placed)
        return fail(placed.error());
    return corners;
}

} // namespace tafla::vision
