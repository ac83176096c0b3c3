#include "vision/Align.h"

#include "vision/TopView.h"

namespace tafla::vision {
namespace {

/// Centres are tried in half pixels of the top view, up to this many each way.
constexpr int reach = 8;
constexpr int span = 2 * reach + 1;
/// In pixels. A little over half a cell, to take in the lines around it.
constexpr int symmetryRadius = 10;
/// More cells than this add time and no precision.
constexpr int enoughCells = 120;
/// With fewer, eight coordinates would be fitted to where the pieces happen to lie.
constexpr int leastCells = 16;
/// Moving a corner by one pixel must gain this much symmetry, summed over the cells, and by two four times as much.
constexpr double trustInClicks = 0.15;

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
        for (int down = -reach; down <= reach; ++down) {
            for (int across = -reach; across <= reach; ++across)
                m_scores[(down + reach) * span + across + reach] = about(gradients, width, centre, across, down);
        }
    }

    /// At an offset in pixels.
    double at(board::Point offset) const
    {
        const double x = std::clamp(2 * offset.x + reach, 0., span - 1.001);
        const double y = std::clamp(2 * offset.y + reach, 0., span - 1.001);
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

class CornerSearch {
public:
    CornerSearch(const board::Board& board, const TopView& view) : m_anchors(board.anchors()), m_scale(view.scale)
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

    /// Where the anchors really are, in the millimetres of the top view.
    Corners best() const
    {
        Corners corners = m_anchors;
        double score = scoreOf(corners);
        for (const double pixels : {2., 1., 0.5, 0.25}) {
            while (improve(corners, score, pixels / m_scale)) {
            }
        }
        return corners;
    }

private:
    struct Cell {
        board::Point centre;
        board::Point measuredAt;
        Symmetry symmetry;
    };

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
        const std::optional<Perspective> correction = Perspective::between(m_anchors, corners);
        if (!correction)
            return impossible;
        double score = 0;
        for (const Cell& cell : m_cells)
            score += cell.symmetry.at(((*correction)(cell.centre) - cell.measuredAt) * m_scale);
        for (int corner = 0; corner < 4; ++corner) {
            const double pixels = distance(corners[corner], m_anchors[corner]) * m_scale;
            if (2 * pixels > reach)
                return impossible;
            score -= trustInClicks * pixels * pixels;
        }
        return score;
    }

    Corners m_anchors;
    double m_scale;
    std::vector<Cell> m_cells;
};

} // namespace

Result<Corners> alignCorners(const board::Board& board, const device::Frame& frame, const Corners& corners)
{
    const Result<Perspective> fromBoard = placeBoard(board, corners, frame);
    if (!fromBoard)
        return fail(fromBoard.error());
    const bool symmetric = board.shape() == board::CellShape::Square || board.shape() == board::CellShape::Hex;
    if (!symmetric || board.cellCount() < leastCells)
        return corners;
    const Result<TopView> view = TopView::of(board, frame, *fromBoard);
    if (!view)
        return fail(view.error());
    const Corners aligned = (*fromBoard)(CornerSearch(board, *view).best());
    return placeBoard(board, aligned, frame) ? aligned : corners;
}

} // namespace tafla::vision
