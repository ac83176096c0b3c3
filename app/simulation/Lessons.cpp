#include "simulation/Lessons.h"

#include "vision/Align.h"
#include "vision/Clicks.h"
#include "vision/Still.h"

#include <numbers>
#include <numeric>

namespace tafla::simulation {
namespace {

struct Exhibit {
    device::Look look = device::emptyLook;
    board::Piece piece;
    board::Colour light;
};

/// Each kind of piece under its owner's look, unless it has another colour.
std::vector<Exhibit> pieceExhibits(const device::Setup& setup)
{
    std::vector<Exhibit> exhibits{{}};
    for (device::Look look = 1; look < std::ssize(setup.looks); ++look) {
        const device::LookInfo& info = setup.looks[look];
        exhibits.push_back({look, info.piece});
        if (info.id != std::to_string(info.piece.owner.number()))
            continue;
        for (int kind = 0; kind < std::ssize(setup.appearance->pieces); ++kind) {
            const board::Piece piece{static_cast<std::uint8_t>(kind), info.piece.owner};
            if (kind != info.piece.kind && setup.appearance->lookOf(piece).colour == info.colour)
                exhibits.push_back({look, piece});
        }
    }
    return exhibits;
}

/// Every look under lights from all round the colour wheel.
std::vector<Exhibit> litExhibits(const device::Setup& setup)
{
    constexpr std::array<board::Colour, 9> levels{{{128, 5, 5},
                                                   {128, 35, 0},
                                                   {128, 90, 0},
                                                   {0, 128, 0},
                                                   {0, 100, 128},
                                                   {3, 25, 128},
                                                   {35, 0, 128},
                                                   {128, 0, 100},
                                                   {128, 128, 128}}};
    std::vector<Exhibit> exhibits;
    for (const board::Colour level : levels) {
        for (device::Look look = 0; look < std::ssize(setup.looks); ++look)
            exhibits.push_back({look, setup.looks[look].piece, level});
    }
    return exhibits;
}

std::vector<int> shuffledCells(int cellCount, base::Random& random)
{
    std::vector<int> order(cellCount);
    std::iota(order.begin(), order.end(), 0);
    for (int cell = 0; cell < cellCount; ++cell)
        std::swap(order[cell], order[random.below(cell + 1)]);
    return order;
}

board::Point pixelAt(const Stage& stage, board::Point point)
{
    const QPointF pixel = stage.pixelOf(point);
    return {pixel.x(), pixel.y()};
}

/// Shows each exhibit on about `times` cells, and adds what the camera sees to the calibration.
Result<> show(Stage& stage, const device::Setup& setup, const std::vector<Exhibit>& exhibits, int times,
              vision::Calibration& calibration)
{
    constexpr int mostPictures = 12;
    const int cellCount = setup.board->cellCount();
    const int count = static_cast<int>(exhibits.size());
    const int pictures = std::min((count * times + cellCount - 1) / cellCount, mostPictures);
    base::Random random(count);
    for (int picture = 0; picture < pictures; ++picture) {
        std::vector<board::Pile> piles(setup.board->siteCount());
        Lights lights(cellCount);
        std::vector<device::Look> looks(cellCount);
        // Shuffled, so that each exhibit meets different neighbours, squares and light.
        const std::vector<int> order = shuffledCells(cellCount, random);
        for (int cell = 0; cell < cellCount; ++cell) {
            const Exhibit& exhibit = exhibits[(picture * cellCount + order[cell]) % count];
            if (exhibit.piece.exists())
                piles[cell].push(exhibit.piece);
            lights[cell] = exhibit.light;
            looks[cell] = exhibit.look;
        }
        Result<vision::Calibration> taught =
            vision::teach(setup, std::move(calibration), vision::toFrame(stage.picture(piles, lights)), looks);
        if (!taught)
            return fail(taught.error());
        calibration = std::move(*taught);
    }
    return {};
}

} // namespace

Result<vision::Calibration> calibrateOn(Stage& stage, const device::Setup& setup)
{
    vision::Calibration calibration{stage.size().width(), stage.size().height()};
    std::ranges::transform(setup.board->anchors(), calibration.corners.begin(),
                           [&](board::Point anchor) { return pixelAt(stage, anchor); });
    const int cellCount = setup.board->cellCount();
    Result<> shown = show(stage, setup, {{}}, cellCount, calibration);
    if (shown)
        shown = show(stage, setup, pieceExhibits(setup), 12, calibration);
    if (shown)
        shown = show(stage, setup, litExhibits(setup), 2, calibration);
    if (!shown)
        return fail(shown.error());
    return calibration;
}

Result<vision::Calibration> calibrateInHaste(Stage& stage, Sensor& sensor, const device::Setup& setup,
                                             std::vector<board::Pile> start, std::vector<device::Look> startLooks,
                                             base::Random random)
{
    constexpr int clicksPerLook = 3;
    const board::Board& board = *setup.board;
    const auto onCells = std::span(startLooks).first(board.cellCount());
    const bool startsBare = std::ranges::max(onCells) == device::emptyLook;

    vision::Lesson lesson;
    std::vector<int> vacant = shuffledCells(board.cellCount(), random);
    std::erase_if(vacant, [&](int cell) { return !start[cell].empty(); });
    for (device::Look look = 0; look < std::ssize(setup.looks); ++look) {
        const bool isDue = startsBare || std::ranges::count(onCells, look) == 0;
        for (int click = 0; isDue && click < clicksPerLook && !vacant.empty(); ++click, vacant.pop_back()) {
            if (look != device::emptyLook)
                start[vacant.back()].push(setup.looks[look].piece);
            lesson.samples.push_back({look, pixelAt(stage, board[board::Site(vacant.back())].centre)});
        }
    }
    if (!startsBare)
        lesson.position = startLooks;
    const vision::Corners targets = vision::cornerTargets(board);
    vision::Corners clicks;
    std::ranges::transform(targets, clicks.begin(), [&](board::Point target) {
        const double way = anyBetween(random, 0, 2 * std::numbers::pi);
        return pixelAt(stage, target + board::Point{std::cos(way), std::sin(way)} * (0.1 * board.pitch()));
    });
    const device::Frame frame = sensor.expose(stage.picture(start, Lights(board.cellCount())), {});
    Result<vision::Corners> corners = vision::cornersFromClicks(board, targets, clicks, frame);
    if (corners)
        corners = vision::snapCorners(board, frame, *corners);
    if (!corners)
        return fail(corners.error());
    lesson.corners = *corners;
    return vision::calibrate(setup, frame, lesson);
}

} // namespace tafla::simulation
