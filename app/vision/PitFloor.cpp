#include "vision/PitFloor.h"

#include <opencv2/imgproc.hpp>

namespace tafla::vision {
namespace {

// In cells.
constexpr double usualFloor = 0.38;
constexpr double smallestFloor = 0.25;
constexpr double mostlyInside = 0.4;
constexpr double surelyInside = 0.25;
constexpr double mapReach = 0.9;
constexpr double mapStep = 0.02;

constexpr int mapMiddle = static_cast<int>(mapReach / mapStep);
constexpr int mapSide = 2 * mapMiddle + 1;
/// A difference of colour, in which lightness counts half because of the wall's shadow.
constexpr float unlikeFloor = 9;

bool isWithinReach(cv::Point spot, double reach)
{
    return std::hypot(spot.x - mapMiddle, spot.y - mapMiddle) * mapStep < reach;
}

/// Which spots around a point have the colour that most of its nearest ones have.
cv::Mat floorColouredSpots(const Sight& sight, board::Point guess, double pitch)
{
    std::vector<std::optional<Lab>> colours;
    std::vector<Lab> inside;
    for (int spot = 0; spot < mapSide * mapSide; ++spot) {
        const cv::Point at(spot % mapSide, spot / mapSide);
        const board::Point offset{1. * at.x - mapMiddle, 1. * at.y - mapMiddle};
        colours.push_back(sight.colourAt(guess + offset * (mapStep * pitch), {1, 1, 1}));
        if (colours.back() && isWithinReach(at, mostlyInside))
            inside.push_back(*colours.back());
    }
    cv::Mat map = cv::Mat::zeros(mapSide, mapSide, CV_8U);
    const Lab usual = inside.empty() ? Lab() : medianColour(inside);
    for (int spot = 0; spot < mapSide * mapSide && !inside.empty(); ++spot) {
        if (const std::optional<Lab>& seen = colours[spot])
            map.data[spot] =
                std::hypot(((*seen)[0] - usual[0]) / 2, (*seen)[1] - usual[1], (*seen)[2] - usual[2]) < unlikeFloor;
    }
    return map;
}

} // namespace

PitFloor findFloor(const Sight& sight, board::Point guess, double pitch)
{
    const PitFloor usual{guess, {usualFloor * pitch, 0}, {0, usualFloor * pitch}};
    constexpr int flooded = 2;
    cv::Mat map = floorColouredSpots(sight, guess, pitch);
    for (int spot = 0; spot < mapSide * mapSide; ++spot) {
        if (const cv::Point at(spot % mapSide, spot / mapSide); map.data[spot] == 1 && isWithinReach(at, surelyInside))
            cv::floodFill(map, at, flooded);
    }
    std::vector<cv::Point> floor;
    cv::findNonZero(map == flooded, floor);
    const cv::Rect box = floor.empty() ? cv::Rect() : cv::boundingRect(floor);
    if (std::min(box.x, box.y) == 0 || std::max(box.br().x, box.br().y) == mapSide)
        return usual;

    // Pieces are holes in the floor, which its hull fills. The ellipse has the hull's moments.
    std::vector<cv::Point> hull;
    cv::convexHull(floor, hull);
    const cv::Moments moments = cv::moments(hull);
    if (moments.m00 * mapStep * mapStep < CV_PI * smallestFloor * smallestFloor)
        return usual;
    const double wide = std::sqrt(moments.mu20 / moments.m00);
    const double slant = moments.mu11 / moments.m00 / wide;
    const double high = std::sqrt(moments.mu02 / moments.m00 - slant * slant);
    const double unit = mapStep * pitch;
    const double radius = 2 * 0.97 * unit;
    return {guess + board::Point{moments.m10 / moments.m00 - mapMiddle, moments.m01 / moments.m00 - mapMiddle} * unit,
            board::Point{wide, slant} * radius, board::Point{0, high} * radius};
}

} // namespace tafla::vision
