#include "vision/Probes.h"

namespace tafla::vision {
namespace {

using board::Point;

/// Small boards get more probes to a cell, since their pen marks are thin.
int probesAcross(const board::Board& board)
{
    return board.cellCount() <= 16 ? 8 : board.cellCount() <= 100 ? 6 : 4;
}

bool isWithin(Point a, Point b, double reach)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) < reach * reach;
}

/// The cells' centres, and then those of cell-sized patches beside them where there is no cell.
std::vector<Point> patchCentres(const board::Board& board)
{
    const double pitch = board.pitch();
    // The corner of a triangle is far from any centre, and still no margin.
    const auto isOnACell = [&](Point point) {
        const board::Site site = board.siteAt(point);
        return site.exists() && site.index() < board.cellCount();
    };
    std::vector<Point> centres(board.cellCount());
    for (int cell = 0; cell < board.cellCount(); ++cell)
        centres[cell] = board[board::Site(cell)].centre;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        for (const Point way : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
            const Point beside = centres[cell] + way * (1.1 * pitch);
            if (std::ranges::none_of(centres, [&](Point other) { return isWithin(beside, other, 0.85 * pitch); })
                && !isOnACell(beside))
                centres.push_back(beside);
        }
    }
    return centres;
}

} // namespace

Probes::Probes(const board::Board& board) : m_spacing(board.pitch() / probesAcross(board))
{
    const std::vector<Point> centres = patchCentres(board);
    const int across = probesAcross(board);
    const double reach = board.pitch() * (board.shape() == board::CellShape::Square ? 1 : 0.52);
    for (const Point& centre : centres) {
        m_starts.push_back(m_points.size());
        for (int row = 0; row < across; ++row) {
            for (int column = 0; column < across; ++column) {
                const Point point = centre + Point{column - (across - 1) / 2., row - (across - 1) / 2.} * m_spacing;
                if (isWithin(point, centre, reach))
                    m_points.push_back(point);
            }
        }
        std::vector<int>& near = m_neighbours.emplace_back();
        for (const Point& other : centres) {
            if (&other != &centre && isWithin(centre, other, 1.55 * board.pitch()))
                near.push_back(static_cast<int>(&other - centres.data()));
        }
    }
    m_starts.push_back(m_points.size());
}

void Probes::aim(const Perspective& fromBoard, const device::Frame& frame)
{
    m_taps.resize(m_points.size());
    for (std::size_t probe = 0; probe < m_points.size(); ++probe) {
        // Four pixels in a turned square, so that a line of the board never falls on all or none of them.
        constexpr std::array<Point, 4> ways{{{-0.37, -0.12}, {0.12, -0.37}, {0.37, 0.12}, {-0.12, 0.37}}};
        for (std::size_t tap = 0; tap < ways.size(); ++tap) {
            const Point at = fromBoard(m_points[probe] + ways[tap] * m_spacing);
            if (!(at.x >= 0 && at.y >= 0 && at.x < frame.width && at.y < frame.height)) {
                m_taps[probe].fill(-1);
                break;
            }
            m_taps[probe][tap] = static_cast<int>(at.y) * frame.stride + 3 * static_cast<int>(at.x);
        }
    }
    m_inView.resize(patchCount());
    for (int patch = 0; patch < patchCount(); ++patch)
        m_inView[patch] = std::ranges::any_of(of(patch, m_taps), [](const auto& taps) { return taps[0] >= 0; });
}

bool Probes::isCutOff(int patch) const
{
    const auto taps = of(patch, m_taps);
    return 3 * std::ranges::count_if(taps, [](const auto& four) { return four[0] < 0; }) > std::ssize(taps);
}

void Probes::sample(const device::Frame& frame, std::vector<Rgb>& colours) const
{
    colours.resize(m_taps.size());
    const std::uint8_t* pixels = frame.pixels.get();
    for (std::size_t probe = 0; probe < m_taps.size(); ++probe) {
        const auto [a, b, c, d] = m_taps[probe];
        const auto mean = [&](int channel) {
            const std::uint8_t* first = pixels + channel;
            return 0.25F * static_cast<float>(first[a] + first[b] + first[c] + first[d]);
        };
        colours[probe] = a < 0 ? Rgb() : Rgb{mean(0), mean(1), mean(2)};
    }
}

} // namespace tafla::vision
