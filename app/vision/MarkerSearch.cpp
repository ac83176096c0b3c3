// Finds a board's printed markers in a picture.
#include "vision/Clicks.h"
#include "vision/Markers.h"

#include <opencv2/aruco.hpp>
#include <opencv2/imgproc.hpp>

#include <map>

namespace tafla::vision {
namespace {

/// Two markers along one side say too little about the far side.
constexpr std::size_t leastMarkers = 3;
/// Larger pictures are searched at this size, which is quicker and finds as much.
constexpr double searchedPixels = 2000;
/// As a share of a marker's side. It allows for lenses, and for sheets that were joined a little askew.
constexpr double allowedMisfit = 0.3;
/// Of one marker, when several prints are in the picture.
constexpr std::size_t mostCopies = 4;

/// Clockwise from the marker's own top left, in the frame's pixels.
using Quad = std::vector<cv::Point2f>;
using Sightings = std::map<int, std::vector<Quad>>;

Sightings sightMarkers(const device::Frame& frame, bool mirrored)
{
    const cv::Mat all(frame.height, frame.width, CV_8UC3, const_cast<std::uint8_t*>(frame.pixels.get()), frame.stride);
    cv::Mat grey;
    cv::cvtColor(all, grey, cv::COLOR_RGB2GRAY);
    const double scale = std::min(1., searchedPixels / std::max(frame.width, frame.height));
    if (scale < 1)
        cv::resize(grey, grey, {}, scale, scale, cv::INTER_AREA);
    if (mirrored)
        cv::flip(grey, grey, 1);

    const cv::Ptr<cv::aruco::DetectorParameters> parameters = cv::aruco::DetectorParameters::create();
    parameters->cornerRefinementMethod = cv::aruco::CORNER_REFINE_SUBPIX;
    parameters->cornerRefinementWinSize = 3;
    parameters->adaptiveThreshWinSizeMin = 7;
    parameters->adaptiveThreshWinSizeMax = 47;
    parameters->adaptiveThreshWinSizeStep = 20;
    parameters->perspectiveRemovePixelPerCell = 8;
    parameters->perspectiveRemoveIgnoredMarginPerCell = 0.25;
    std::vector<Quad> quads;
    std::vector<int> ids;
    cv::aruco::detectMarkers(grey, cv::aruco::getPredefinedDictionary(cv::aruco::DICT_5X5_1000), quads, ids,
                             parameters);

    Sightings sightings;
    for (std::size_t found = 0; found < ids.size(); ++found) {
        for (cv::Point2f& point : quads[found]) {
            point += cv::Point2f(0.5F, 0.5F); // OpenCV puts a pixel's centre on whole numbers.
            point.x = mirrored ? static_cast<float>(grey.cols) - point.x : point.x;
            point /= scale;
        }
        if (sightings[ids[found]].size() < mostCopies)
            sightings[ids[found]].push_back(quads[found]);
    }
    return sightings;
}

/// Some markers' corners, on the board and in the picture.
struct Pairing {
    board::Polygon printed;
    board::Polygon seen;
};

/// Every way of taking at most one sighting of each marker.
std::vector<Pairing> pairingsOf(const std::array<Marker, 4>& markers, const Sightings& sightings)
{
    std::vector<Pairing> pairings(1);
    for (const Marker& marker : markers) {
        const auto found = sightings.find(marker.id);
        if (found == sightings.end())
            continue;
        const auto [first, last] = marker.box;
        for (const Pairing& before : std::vector(pairings)) {
            for (const Quad& quad : found->second) {
                Pairing& longer = pairings.emplace_back(before);
                longer.printed.insert(longer.printed.end(), {first, {last.x, first.y}, last, {first.x, last.y}});
                for (const cv::Point2f& corner : quad)
                    longer.seen.push_back({corner.x, corner.y});
            }
        }
    }
    std::erase_if(pairings, [](const Pairing& pairing) { return pairing.seen.size() < 4 * leastMarkers; });
    return pairings;
}

/// None unless the markers lie as they were printed.
std::optional<Perspective> fitPairing(const Pairing& pairing, double side)
{
    const std::optional<Perspective> fromBoard = bestPerspective(pairing.printed, pairing.seen);
    for (std::size_t corner = 0; fromBoard && corner < pairing.seen.size(); ++corner) {
        if (!(distance(fromBoard->inverse()(pairing.seen[corner]), pairing.printed[corner]) < allowedMisfit * side))
            return std::nullopt;
    }
    return fromBoard;
}

/// Of the prints whose markers are in the picture, the most complete, and then the nearest.
std::optional<Perspective> bestFit(const std::array<Marker, 4>& markers, const Sightings& sightings)
{
    std::vector<Pairing> pairings = pairingsOf(markers, sightings);
    std::ranges::sort(pairings, std::greater(), [](const Pairing& pairing) {
        return std::pair(pairing.seen.size(), distance(pairing.seen[0], pairing.seen[2]));
    });
    for (const Pairing& pairing : pairings) {
        if (const std::optional<Perspective> fit = fitPairing(pairing, markers[0].box.width()))
            return fit;
    }
    return std::nullopt;
}

/// `seen` counts the different markers of each set.
Message whyNotFound(const std::map<int, std::size_t>& seen, int ownSet)
{
    const std::size_t own = seen.contains(ownSet) ? seen.at(ownSet) : 0;
    if (own >= leastMarkers) {
        return Message("vision", "The markers do not lie as they were printed. Flatten the board, and check that its "
                                 "sheets are joined at their marks.");
    }
    if (std::ranges::any_of(seen, [&](const auto& set) { return set.second > std::max<std::size_t>(own, 1); })) {
        return Message("vision", "The markers belong to the board of another game, or of another size. Choose the "
                                 "game and options that it was printed for, or print this game's board.");
    }
    if (own > 0) {
        return Message("vision", "Only %1 of the board's four markers can be seen, and three are needed. Uncover them, "
                                 "and bring the whole sheet into the picture.")
            .with(own);
    }
    return Message("vision", "No printed markers can be seen in the picture.");
}

} // namespace

Result<Corners> findByMarkers(const board::Board& board, const device::Frame& frame)
{
    if (frame.empty())
        return fail(Message("vision", "There is no picture yet."));
    const std::array<Marker, 4> markers = markersOf(board);
    std::map<int, std::size_t> seen;
    try {
        for (const bool mirrored : {false, true}) {
            const Sightings sightings = sightMarkers(frame, mirrored);
            if (const std::optional<Perspective> fromBoard = bestFit(markers, sightings))
                return (*fromBoard)(board.anchors());
            std::map<int, std::size_t> counts;
            for (const auto& [id, quads] : sightings)
                seen[markerSetOf(id)] = std::max(seen[markerSetOf(id)], ++counts[markerSetOf(id)]);
        }
    } catch (const std::exception&) {
        return fail(Message("vision", "The picture could not be searched for markers. Use a smaller or squarer one."));
    }
    return fail(whyNotFound(seen, markerSetOf(markers[0].id)));
}

} // namespace tafla::vision
