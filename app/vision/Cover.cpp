#include "vision/Cover.h"

#include "vision/Median.h"

namespace tafla::vision {
namespace {

/// What counts as a large difference. It is lower in a picture that fits its calibration well, as skin on a wooden
/// board needs, and higher in one that does not.
struct Threshold {
    float least = 0;
    float most = 0;

    float among(std::vector<float> differences) const { return std::min(least + 3 * median(differences), most); }
};

constexpr Threshold surroundThreshold{5, 12};
constexpr Threshold lookThreshold{7, 23};
/// A surround is compared there with how it was a moment ago, in the same light.
constexpr float inVideo = 7;
constexpr std::size_t mostFilled = 200;

Lab shifted(const Lab& colour, const Lab& by)
{
    return {colour[0] + by[0], colour[1] + by[1], colour[2] + by[2]};
}

bool fillsItsCell(const device::Setup& setup, const std::string& lookId)
{
    const auto look = std::ranges::find(setup.looks, lookId, &device::LookInfo::id);
    return look != setup.looks.end() && look->piece.exists()
           && setup.appearance->lookOf(look->piece).shape == board::PieceShape::Tile;
}

} // namespace

float surroundDistance(const Lab& seen, const Lab& expected)
{
    const float shade = std::clamp((seen[0] + 16) / std::max(expected[0] + 16, 1.F), 0.7F, 1.25F);
    return std::hypot((seen[0] + 16 - shade * (expected[0] + 16)) / 2, seen[1] - shade * expected[1],
                      seen[2] - shade * expected[2]);
}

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

    for (const device::LookInfo& look : setup.looks)
        m_fills.push_back(fillsItsCell(setup, look.id));
    for (const Example& example : calibration.examples) {
        const Lab& surround = example.description.surround;
        if (fillsItsCell(setup, example.look)) {
            addFilled(surround);
        } else if (const board::Site site = board.find(example.site);
                   site.index() < board.cellCount() && !m_bare[site.index()]) {
            m_bare[site.index()] = surround;
        }
    }
}

Lab CoverFinder::changeOfLight(const Descriptions& cells, bool still) const
{
    std::vector<std::pair<Lab, Lab>> pairs;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (cells[cell] && m_bare[cell])
            pairs.emplace_back(cells[cell]->surround, *m_bare[cell]);
    }
    if (pairs.empty())
        return {};
    Lab change{};
    std::vector<float> changes(pairs.size());
    for (int channel = 0; channel < 3; ++channel) {
        std::ranges::transform(pairs, changes.begin(),
                               [&](const auto& pair) { return pair.first[channel] - pair.second[channel]; });
        change[channel] = median(changes);
    }
    // An arm can cover half of a small board. Only light changes nearly all of it. A photograph, though, is far
    // likelier to be taken in other light than through an arm.
    const auto explained = std::ranges::count_if(pairs, [&](const auto& pair) {
        return surroundDistance(pair.first, shifted(pair.second, change)) < surroundThreshold.most;
    });
    return still || 4 * explained >= 3 * std::ssize(pairs) ? change : Lab();
}

std::vector<bool> CoverFinder::disturbed(const Descriptions& cells, const LitCells& lit, bool still) const
{
    const Lab light = changeOfLight(cells, still);
    std::vector<float> differences(cells.size());
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (!cells[cell] || !m_bare[cell])
            continue;
        const Lab& seen = cells[cell]->surround;
        float& least = differences[cell];
        least = std::min(surroundDistance(seen, *m_bare[cell]), surroundDistance(seen, shifted(*m_bare[cell], light)));
        for (const Lab& filled : m_filled)
            least = std::min(least, surroundDistance(seen, filled));
    }
    allowForSpill(differences, lit);
    const float large = still ? 1.5F * surroundThreshold.most : surroundThreshold.among(differences);
    std::vector<bool> result(cells.size());
    for (std::size_t cell = 0; cell < cells.size(); ++cell)
        result[cell] = differences[cell] > large;
    return result;
}

void CoverFinder::allowForSpill(std::vector<float>& differences, const LitCells& lit) const
{
    for (std::size_t cell = 0; cell < differences.size(); ++cell) {
        if (std::ranges::any_of(m_neighbours[cell], [&](int neighbour) { return lit[neighbour].has_value(); }))
            differences[cell] /= 3;
    }
}

std::vector<int> CoverFinder::takePatch(int start, std::vector<bool>& remaining) const
{
    std::vector<int> patch{start};
    remaining[start] = false;
    for (std::size_t next = 0; next < patch.size(); ++next) {
        for (const int neighbour : m_neighbours[patch[next]]) {
            if (remaining[neighbour]) {
                remaining[neighbour] = false;
                patch.push_back(neighbour);
            }
        }
    }
    return patch;
}

std::vector<float> CoverFinder::find(const std::vector<bool>& disturbed, const std::vector<float>& distances) const
{
    const float unknown = lookThreshold.among(distances);
    std::vector<float> covered(distances.size());
    std::vector<bool> remaining = disturbed;
    for (int start = 0; start < std::ssize(distances); ++start) {
        if (!remaining[start] || !m_onEdge[start])
            continue;
        const std::vector<int> patch = takePatch(start, remaining);
        // Where the pieces are still recognised, it is only a patch of other light.
        if (2 * std::ranges::count_if(patch, [&](int cell) { return distances[cell] > unknown; }) < std::ssize(patch))
            continue;
        for (const int cell : patch) {
            covered[cell] = 1;
            // A fingertip reaches into the next cell without covering its corners.
            for (const int next : m_neighbours[cell])
                covered[next] = std::max(covered[next], std::min(1.5F * distances[next] / unknown - 0.5F, 1.F));
        }
    }
    return covered;
}

bool CoverFinder::isDisturbed(int cell, const Lab& surround, float leeway) const
{
    const auto explains = [&](const Lab& known) { return surroundDistance(surround, known) < inVideo * leeway; };
    return m_bare[cell] && !explains(*m_bare[cell]) && std::ranges::none_of(m_filled, explains);
}

void CoverFinder::learn(int cell, device::Look look, const Lab& surround)
{
    if (!m_fills[look])
        m_bare[cell] = surround;
    else if (m_filled.size() < mostFilled)
        addFilled(surround);
}

void CoverFinder::addFilled(const Lab& surround)
{
    if (std::ranges::none_of(m_filled, [&](const Lab& kept) { return surroundDistance(kept, surround) < 3; }))
        m_filled.push_back(surround);
}

} // namespace tafla::vision
