#include "vision/Align.h"

#include "vision/Clicks.h"
#include "vision/LineFit.h"

#include <functional>
#include <numbers>

namespace tafla::vision {
namespace {

/// Centres are tried in half pixels of the top view, up to this many each way.
constexpr int farthestTry = 8;
constexpr int span = 2 * farthestTry + 1;
/// In pixels. A little over half a cell, to take in the lines around it.
constexpr int symmetryRadius = 10;
/// More cells than this add time and no precision.
constexpr int enoughCells = 120;
/// With fewer cells, eight coordinates would be fitted to where the pieces happen to lie.
constexpr int leastCells = 16;
/// Moving a corner by one pixel must gain this much symmetry, summed over the cells, and by two four times as much.
constexpr double trustInClicks = 0.15;
/// Lines and pits are not misled by where the pieces lie, and a small board has few of them.
constexpr double trustAgainstLines = 0.02;

/// Gradients of red, green and blue, across and down.
using Gradient = std::array<float, 6>;

/// Scaled to at most unit length, so that a faint line counts like a bright piece.
std::vector<Gradient> gradientsOf(const QImage& view)
{
    const int width = view.width();
    const uchar* rgba = view.constBits();
    std::vector<Gradient> result(static_cast<std::size_t>(width) * view.height());
    for (int pixel = width; pixel + width < std::ssize(result); ++pixel) {
        if (rgba[4 * pixel + 3] == 0)
            continue;
        float squares = 35 * 35; // Weaker gradients are mostly noise, and stay short.
        for (int part = 0; part < 6; ++part) {
            const int step = part < 3 ? 1 : width;
            const auto change =
                static_cast<float>(rgba[4 * (pixel + step) + part % 3] - rgba[4 * (pixel - step) + part % 3]);
            result[pixel][part] = change;
            squares += change * change;
        }
        for (float& part : result[pixel])
            part /= std::sqrt(squares);
    }
    return result;
}

/// How symmetric the picture is about each point near one cell's supposed centre.
class Symmetry {
public:
    Symmetry(const std::vector<Gradient>& gradients, int width, QPoint centre)
    {
        for (int down = -farthestTry; down <= farthestTry; ++down) {
            for (int across = -farthestTry; across <= farthestTry; ++across)
                m_scores[(down + farthestTry) * span + across + farthestTry] =
                    about(gradients, width, centre, across, down);
        }
    }

    /// At an offset in pixels.
    double at(board::Point offset) const
    {
        const double x = std::clamp(2 * offset.x + farthestTry, 0., span - 1.001);
        const double y = std::clamp(2 * offset.y + farthestTry, 0., span - 1.001);
        const float* score = &m_scores[static_cast<int>(y) * span + static_cast<int>(x)];
        const double right = x - std::floor(x);
        return std::lerp(std::lerp(score[0], score[1], right), std::lerp(score[span], score[span + 1], right),
                         y - std::floor(y));
    }

private:
    static float about(const std::vector<Gradient>& gradients, int width, QPoint centre, int across, int down)
    {
        const Gradient* middle = &gradients[centre.y() * width + centre.x()];
        const int extent = TopView::cellPixels - 1;
        float agreement = 0;
        float energy = 4; // A blank cell has no opinion.
        for (int y = -extent; 2 * y + 1 <= down; ++y) {
            for (int x = -extent; x < extent; ++x) {
                const int mirrorX = across - 1 - x;
                const int mirrorY = down - 1 - y;
                if ((mirrorX - x) * (mirrorX - x) + (mirrorY - y) * (mirrorY - y) > 4 * symmetryRadius * symmetryRadius)
                    continue;
                const Gradient& here = middle[y * width + x];
                const Gradient& opposite = middle[mirrorY * width + mirrorX];
                for (int part = 0; part < 6; ++part) {
                    agreement -= 2 * here[part] * opposite[part];
                    energy += here[part] * here[part] + opposite[part] * opposite[part];
                }
            }
        }
        return agreement / energy;
    }

    std::array<float, span * span> m_scores{};
};

/// How symmetric the cells are about their centres, once the board has been moved.
class SymmetryFit {
public:
    SymmetryFit(const board::Board& board, const TopView& view) : m_scale(view.scale)
    {
        const std::vector<Gradient> gradients = gradientsOf(view.image);
        const int count = std::min(board.cellCount(), enoughCells);
        for (int chosen = 0; chosen < count; ++chosen) {
            // Steps of the golden ratio spread the choice evenly, whatever the length of a row.
            const double place = std::fmod(chosen * 0.618034, 1) * board.cellCount();
            const board::Site cell(count < enoughCells ? chosen : static_cast<int>(place));
            const QPoint pixel = view.pixelAt(board[cell].centre);
            m_cells.push_back({board[cell].centre,
                               view.origin + board::Point{1. * pixel.x(), 1. * pixel.y()} * (1 / m_scale),
                               Symmetry(gradients, view.image.width(), pixel)});
        }
    }

    double operator()(const Perspective& correction) const
    {
        double score = 0;
        for (const Cell& cell : m_cells)
            score += cell.symmetry.at((correction(cell.centre) - cell.measuredAt) * m_scale);
        return score;
    }

private:
    struct Cell {
        board::Point centre;
        board::Point measuredAt;
        Symmetry symmetry;
    };

    double m_scale;
    std::vector<Cell> m_cells;
};

struct Alignment {
    Corners corners;
    double fit = 0;
};

/// Climbs to where the anchors really are, in the millimetres of a top view.
struct CornerSearch {
    Corners anchors;
    double scale = 1;
    double trust = 0;
    std::function<double(const Perspective&)> fit;

    Alignment from(Corners corners) const
    {
        double score = scoreOf(corners);
        for (const double pixels : {2., 1., 0.5, 0.25}) {
            while (improve(corners, score, pixels / scale)) {
            }
        }
        return {corners, fit(*Perspective::between(anchors, corners))};
    }

    /// Takes the best step of one corner, one side or the whole board. False if none helps.
    bool improve(Corners& corners, double& score, double step) const
    {
        const Corners start = corners;
        for (const unsigned moved : {0b0001, 0b0010, 0b0100, 0b1000, 0b0011, 0b0110, 0b1100, 0b1001, 0b1111}) {
            for (int way = 0; way < 9; ++way) {
                const int down = way / 3 - 1;
                Corners tried = start;
                for (int corner = 0; corner < 4; ++corner)
                    tried[corner] =
                        tried[corner] + board::Point{way % 3 - 1., 1. * down} * (step * (moved >> corner & 1));
                if (const double triedScore = scoreOf(tried); triedScore > score + 1e-4) {
                    score = triedScore;
                    corners = tried;
                }
            }
        }
        return corners != start;
    }

    double scoreOf(const Corners& corners) const
    {
        constexpr double impossible = -1e9;
        const std::optional<Perspective> correction = Perspective::between(anchors, corners);
        if (!correction)
            return impossible;
        double penalty = 0;
        for (int corner = 0; corner < 4; ++corner) {
            const double pixels = distance(corners[corner], anchors[corner]) * scale;
            if (2 * pixels > farthestTry)
                return impossible;
            penalty += trust * pixels * pixels;
        }
        return fit(*correction) - penalty;
    }
};

bool hasSymmetricCells(const board::Board& board)
{
    if (board.shape() == board::CellShape::Graph)
        return board.links().empty();
    return board.shape() != board::CellShape::Triangle && board.cellCount() >= leastCells;
}

/// `handles` are the four points of the board that are moved.
Alignment searchView(const board::Board& board, const TopView& view, const Corners& handles)
{
    if (!hasSymmetricCells(board)) {
        Alignment found{handles};
        for (const double softness : {2.5, 1.3})
            found = CornerSearch{handles, view.scale, trustAgainstLines, LineFit(board, view, softness)}.from(
                found.corners);
        return found;
    }
    CornerSearch search{handles, view.scale, board.cellCount() < leastCells ? trustAgainstLines : trustInClicks,
                        SymmetryFit(board, view)};
    // Half of a chequered board's squares are no cells, and a plain square is symmetric about many points.
    if (std::ssize(board.holes()) >= board.cellCount() - 1) {
        search.fit = [symmetry = search.fit, lines = LineFit(board, view, 1.3)](const Perspective& correction) {
            return symmetry(correction) + lines(correction);
        };
    }
    return search.from(handles);
}

Result<Alignment> alignOnce(const board::Board& board, const device::Frame& frame, const Corners& corners)
{
    const Result<Perspective> fromBoard = placeBoard(board, corners, frame);
    if (!fromBoard)
        return fail(fromBoard.error());
    const Result<TopView> view = TopView::of(board, frame, *fromBoard);
    if (!view)
        return fail(view.error());
    // The reach is measured where people click, since an anchor may lie well off the board.
    const Corners handles = cornerTargets(board);
    // Cells in one line do not show how far the board reaches to either side of it.
    if (isOneRow(board))
        return Alignment{corners};
    const Alignment found = searchView(board, *view, handles);
    const Corners aligned = Perspective::between(handles, found.corners)->then(*fromBoard)(board.anchors());
    return placeBoard(board, aligned, frame) ? Alignment{aligned, found.fit} : Alignment{corners};
}

} // namespace

Result<Corners> alignCorners(const board::Board& board, const device::Frame& frame, const Corners& corners)
{
    const Result<Alignment> found = alignOnce(board, frame, corners);
    if (!found)
        return fail(found.error());
    return found->corners;
}

Result<Corners> snapCorners(const board::Board& board, const device::Frame& frame, const Corners& corners)
{
    const Result<Corners> aligned = alignCorners(board, frame, corners);
    return aligned ? alignCorners(board, frame, *aligned) : aligned;
}

Result<Corners> snapWithFarCorner(const board::Board& board, const device::Frame& frame, const Corners& corners)
{
    Result<Alignment> best = alignOnce(board, frame, corners);
    if (!best)
        return fail(best.error());
    // Another start has to be clearly better, since the clicks speak for the first.
    best->fit += 0.02 * std::abs(best->fit);
    const Perspective fromBoard = *Perspective::between(board.anchors(), corners);
    constexpr int starts = 6;
    for (int start = 0; start < starts; ++start) {
        const double angle = 2 * std::numbers::pi * start / starts;
        Corners tried = corners;
        tried[1] =
            fromBoard(board.anchors()[1] + board::Point{std::cos(angle), std::sin(angle)} * 0.45 * board.pitch());
        if (const Result<Alignment> found = alignOnce(board, frame, tried); found && found->fit > best->fit)
            best = found;
    }
    return snapCorners(board, frame, best->corners);
}

} // namespace tafla::vision
