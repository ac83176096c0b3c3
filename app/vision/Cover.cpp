#include "vision/Cover.h"

#include "vision/Median.h"

namespace tafla::vision {
namespace {

/// A surround this far from what it should be is covered, or in another light.
constexpr float disturbed = 12;
/// A cell this far from every look shows something else.
constexpr float strange = 23;

/// A shadow is no hand, so lightness counts for less.
float surroundDistance(const Lab& a, const Lab& b)
{
    return std::hypot((a[0] - b[0]) / 2, a[1] - b[1], a[2] - b[2]);
}

bool fillsItsCell(const device::Setup& setup, const std::string& lookId)
{
    const auto look = std::ranges::find(setup.looks, lookId, &device::LookInfo::id);
    return look != setup.looks.end() && look->piece.exists()
           && setup.appearance->lookOf(look->piece).shape == board::PieceShape::Tile;
}

} // namespace

CoverFinder::CoverFinder(const device::Setup& setup, const Calibration& calibration)
    : m_neighbours(setup.board->cellCount()), m_bare(setup.board->cellCount())
{
    const board::Board& board = *setup.board;
    std::size_t most = 0;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        for (int other = 0; other < board.cellCount(); ++other) {
            const board::Point apart = board[board::Site(cell)].centre - board[board::Site(other)].centre;
            if (other != cell && apart.x * apart.x + apart.y * apart.y < 2.25 * board.pitch() * board.pitch())
                m_neighbours[cell].push_back(other);
        }
        most = std::max(most, m_neighbours[cell].size());
    }
    for (const std::vector<int>& neighbours : m_neighbours)
        m_onEdge.push_back(neighbours.size() < std::max<std::size_t>(most, 4));

    for (const Example& example : calibration.examples) {
        const Lab& surround = example.description.surround;
        if (fillsItsCell(setup, example.look)) {
            if (std::ranges::none_of(m_filled, [&](const Lab& kept) { return surroundDistance(kept, surround) < 3; }))
                m_filled.push_back(surround);
        } else if (const board::Site site = board.find(example.site);
                   site.index() < board.cellCount() && !m_bare[site.index()]) {
            m_bare[site.index()] = surround;
        }
    }
}

std::vector<float> CoverFinder::disturbances(const Descriptions& cells) const
{
    Lab light{};
    for (int channel = 0; channel < 3; ++channel) {
        std::vector<float> changes;
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            if (cells[cell] && m_bare[cell])
                changes.push_back(cells[cell]->surround[channel] - (*m_bare[cell])[channel]);
        }
        light[channel] = changes.empty() ? 0 : median(changes);
    }

    std::vector<float> result(cells.size());
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (!cells[cell] || !m_bare[cell])
            continue;
        const Lab& seen = cells[cell]->surround;
        const Lab relit{seen[0] - light[0], seen[1] - light[1], seen[2] - light[2]};
        result[cell] = std::min(surroundDistance(relit, *m_bare[cell]), surroundDistance(seen, *m_bare[cell]));
        for (const Lab& filled : m_filled)
            result[cell] = std::min(result[cell], surroundDistance(seen, filled));
    }
    return result;
}

std::vector<float> CoverFinder::find(const Descriptions& cells, const std::vector<float>& strangeness) const
{
    const std::vector<float> disturbance = disturbances(cells);
    std::vector<float> covered(cells.size());
    std::vector<bool> visited(cells.size());
    for (int start = 0; start < std::ssize(cells); ++start) {
        if (visited[start] || !m_onEdge[start] || disturbance[start] < disturbed)
            continue;
        std::vector<int> patch{start};
        visited[start] = true;
        int strangeCells = 0;
        for (std::size_t next = 0; next < patch.size(); ++next) {
            strangeCells += strangeness[patch[next]] > strange;
            for (const int neighbour : m_neighbours[patch[next]]) {
                if (!visited[neighbour] && disturbance[neighbour] >= disturbed) {
                    visited[neighbour] = true;
                    patch.push_back(neighbour);
                }
            }
        }
        // Where the pieces are still recognised, it is only a patch of other light.
        if (2 * strangeCells < std::ssize(patch))
            continue;
        for (const int cell : patch) {
            covered[cell] = 1;
            // A fingertip reaches into the next cell without covering its corners.
            for (const int neighbour : m_neighbours[cell])
                covered[neighbour] =
                    std::max(covered[neighbour], std::clamp(2 * strangeness[neighbour] / strange - 0.5F, 0.F, 1.F));
        }
    }
    return covered;
}

void CoverFinder::follow(const Descriptions& cells, const std::vector<float>& covered)
{
    constexpr float pace = 0.02F;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (!cells[cell] || covered[cell] > 0)
            continue;
        const Lab& seen = cells[cell]->surround;
        Lab bare = m_bare[cell].value_or(seen);
        for (int channel = 0; channel < 3; ++channel)
            bare[channel] = std::lerp(bare[channel], seen[channel], pace);
        m_bare[cell] = bare;
    }
}

} // namespace tafla::vision
