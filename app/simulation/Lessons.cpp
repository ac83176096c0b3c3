#include "simulation/Lessons.h"

#include "vision/Still.h"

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
        std::vector<int> order(cellCount);
        std::iota(order.begin(), order.end(), 0);
        for (int cell = 0; cell < cellCount; ++cell)
            std::swap(order[cell], order[random.below(cell + 1)]);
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
    std::ranges::transform(setup.board->anchors(), calibration.corners.begin(), [&](board::Point anchor) {
        const QPointF pixel = stage.pixelOf(anchor);
        return board::Point{pixel.x(), pixel.y()};
    });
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

} // namespace tafla::simulation
