#include "vision/LineFit.h"

#include <opencv2/imgproc.hpp>

#include <map>

namespace tafla::vision {
namespace {

using board::Point;

constexpr int probesPerCell = 3;
/// More than this add time and no precision.
constexpr std::size_t mostProbes = 900;
/// A squared gradient, summed over the colours, at which an edge counts half.
constexpr float faintEdge = 900;

/// The sides that two cells or holes share. Outer ones are left out: a grid drawn by hand has none.
std::vector<board::Segment> innerBorders(const board::Board& board)
{
    std::map<std::pair<long, long>, int> sharers;
    std::vector<board::Segment> borders;
    std::vector<board::Polygon> outlines = board.holes();
    for (int cell = 0; cell < board.cellCount(); ++cell)
        outlines.push_back(board[board::Site(cell)].outline);
    for (const board::Polygon& outline : outlines) {
        for (std::size_t corner = 0; corner < outline.size(); ++corner) {
            const board::Segment side{outline[corner], outline[(corner + 1) % outline.size()]};
            const Point middle = (side.from + side.to) * (8 / board.pitch());
            if (++sharers[{std::lround(middle.x + 0.137), std::lround(middle.y + 0.137)}] == 2)
                borders.push_back(side);
        }
    }
    return borders;
}

} // namespace

LineFit::LineFit(const board::Board& board, const TopView& view, double softness) : m_view(view)
{
    const int width = view.image.width();
    const uchar* rgba = view.image.constBits();
    m_grain.resize(static_cast<std::size_t>(width) * view.image.height());
    for (int pixel = width; pixel + width < std::ssize(m_grain); ++pixel) {
        Grain grain{};
        float energy = faintEdge;
        for (int at = 4 * pixel; rgba[4 * pixel + 3] != 0 && at < 4 * pixel + 3; ++at) {
            const auto across = static_cast<float>(rgba[at + 4] - rgba[at - 4]);
            const auto down = static_cast<float>(rgba[at + 4 * width] - rgba[at - 4 * width]);
            grain[0] += across * across - down * down;
            grain[1] += 2 * across * down;
            energy += across * across + down * down;
        }
        m_grain[pixel] = {grain[0] / energy, grain[1] / energy};
    }
    const cv::Mat field(view.image.height(), width, CV_32FC2, m_grain.data());
    cv::GaussianBlur(field, field, {}, softness);

    for (const board::Segment& line : board.shape() == board::CellShape::Graph ? board.links() : innerBorders(board))
        addProbes(line, board.pitch() / probesPerCell);
    if (m_probes.size() > mostProbes) {
        std::vector<Probe> kept;
        kept.reserve(mostProbes);
        for (std::size_t probe = 0; probe < mostProbes; ++probe)
            kept.push_back(m_probes[probe * m_probes.size() / mostProbes]);
        m_probes = std::move(kept);
    }
}

void LineFit::addProbes(board::Segment line, double spacing)
{
    constexpr double mostOnOneLine = 32;
    const Point along = line.to - line.from;
    const double angle = 2 * std::atan2(along.x, -along.y);
    const auto count = static_cast<int>(std::clamp(distance(line.from, line.to) / spacing + 0.5, 1., mostOnOneLine));
    for (int probe = 0; probe < count; ++probe) {
        m_probes.push_back({line.from + along * ((probe + 0.5) / count),
                            {static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))}});
    }
}

double LineFit::operator()(const Perspective& correction) const
{
    const int width = m_view.image.width();
    double sum = 0;
    for (const Probe& probe : m_probes) {
        const Point at = (correction(probe.at) - m_view.origin) * m_view.scale - Point{0.5, 0.5};
        if (!(at.x >= 0 && at.y >= 0 && at.x < width - 1 && at.y < m_view.image.height() - 1))
            continue;
        const Grain* grain = &m_grain[static_cast<int>(at.y) * width + static_cast<int>(at.x)];
        const auto agreement = [&](int offset) -> double {
            return grain[offset][0] * probe.grain[0] + grain[offset][1] * probe.grain[1];
        };
        const double right = at.x - std::floor(at.x);
        sum += std::lerp(std::lerp(agreement(0), agreement(1), right),
                         std::lerp(agreement(width), agreement(width + 1), right), at.y - std::floor(at.y));
    }
    return 2 * sum / probesPerCell;
}

} // namespace tafla::vision
