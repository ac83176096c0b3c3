#include "vision/Heaps.h"

#include "vision/Median.h"

namespace tafla::vision {
namespace {

constexpr int spotCount = 2000;
/// Beyond this share of a pit, pieces lie on top of each other.
constexpr float fullPit = 0.42F;
constexpr float leastContrast = 12;

float apart(const Lab& a, const Lab& b)
{
    return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/// Pieces gather in the middle, and leave the rim bare.
Lab rimOf(const std::vector<Lab>& colours)
{
    return medianColour(std::span(colours).last(colours.size() / 5));
}

} // namespace

HeapCounter::HeapCounter(const device::Setup& setup) : m_pitch(setup.board->pitch())
{
    if (setup.appearance->style != board::BoardStyle::Pits || setup.looks.size() != 2)
        return;
    constexpr double goldenAngle = 2.399963;
    for (int spot = 0; spot < spotCount; ++spot) {
        const double radius = std::sqrt((spot + 0.5) / spotCount);
        m_spots.push_back(board::Point{std::cos(spot * goldenAngle), std::sin(spot * goldenAngle)} * radius);
    }
    for (int cell = 0; cell < setup.board->cellCount(); ++cell)
        m_pits.push_back({(*setup.board)[board::Site(cell)].centre});
}

void HeapCounter::measure(const Sight& sight, int cell, const Rgb& light)
{
    if (m_pits.empty())
        return;
    Pit& pit = m_pits[cell];
    if (!m_knowsFloors)
        pit.floor = findFloor(sight, pit.centre, m_pitch);
    pit.colours.clear();
    for (const board::Point spot : m_spots) {
        const std::optional<Lab> colour = sight.colourAt(pit.floor.at(spot), light);
        if (!colour)
            return pit.colours.clear();
        pit.colours.push_back(*colour);
    }
    weigh(pit);
}

void HeapCounter::weigh(Pit& pit) const
{
    if (!m_pieceColour || pit.colours.empty())
        return;
    const Lab rim = rimOf(pit.colours);
    if (!pit.bare || apart(rim, *pit.bare) < apart(rim, *m_pieceColour) / 2)
        pit.bare = rim;
    const float contrast = std::max(apart(*pit.bare, *m_pieceColour), leastContrast);
    float sum = 0;
    for (const Lab& colour : pit.colours) {
        // A spot on a piece's outline counts in part.
        const float lead = (apart(colour, *pit.bare) - apart(colour, *m_pieceColour)) / contrast;
        sum += std::clamp(0.5F + lead, 0.F, 1.F);
    }
    pit.area = sum / spotCount;
}

void HeapCounter::amend(int cell, device::SiteReading& site) const
{
    if (m_pieceArea <= 0 || m_pits[cell].colours.empty())
        return;
    const Pit& pit = m_pits[cell];
    const float occupied = std::clamp(0.5F + 2.5F * (piecesByArea(pit) - 0.5F), 0.01F, 0.99F);
    site.likelihoods = {1 - occupied, occupied};
    const float count = occupied < 0.5F ? 0 : std::max(estimate(pit), 1.F);
    constexpr float tooUnsure = 0.42F;
    const bool isPlain = pit.area < fullPit && std::abs(count - std::round(count)) < tooUnsure;
    site.count = isPlain ? std::optional(static_cast<int>(std::lround(count))) : std::nullopt;
}

void HeapCounter::learn(const Agreement& agreement)
{
    m_knowsFloors = true;
    if (!m_pieceColour)
        learnColour(agreement);
    std::vector<float> areas;
    for (std::size_t cell = 0; cell < m_pits.size() && m_pieceColour; ++cell) {
        Pit& pit = m_pits[cell];
        if (!agreement[cell] || pit.colours.empty() || pit.area >= fullPit)
            continue;
        const auto count = static_cast<float>(agreement[cell]->count);
        if (m_pieceArea <= 0 && count > 0)
            areas.push_back(pit.area / count);
        // Errors must not add up as a heap grows. But where a pit is a whole piece out, the next move has begun.
        const float error = m_pieceArea > 0 ? count - estimate(pit) : 0;
        if (count <= 1)
            pit.allowance = 0;
        else if (std::abs(error) < (agreement[cell]->justMoved ? 0.5F + count / 6 : m_hasAllowed ? 0.5F : 0.9F))
            pit.allowance += error;
    }
    m_hasAllowed = m_pieceArea > 0;
    if (areas.empty())
        return;
    m_pieceArea = median(areas);
    // Pits differ in size, if only because the grid is not exact.
    for (std::size_t cell = 0; cell < m_pits.size() && m_pieceArea > 0; ++cell) {
        Pit& pit = m_pits[cell];
        if (agreement[cell] && agreement[cell]->count > 1 && pit.area < fullPit)
            pit.scale = std::clamp(static_cast<float>(agreement[cell]->count) * m_pieceArea / pit.area, 0.9F, 1.1F);
    }
    if (m_pieceArea > 0)
        learn(agreement); // Now the allowances can be made.
}

void HeapCounter::learnColour(const Agreement& agreement)
{
    std::vector<Lab> pieces;
    for (std::size_t cell = 0; cell < m_pits.size(); ++cell) {
        std::vector<Lab> colours = m_pits[cell].colours;
        if (!agreement[cell] || agreement[cell]->count == 0 || colours.empty())
            continue;
        const Lab rim = rimOf(colours);
        std::ranges::sort(colours, std::greater(), [&](const Lab& colour) { return apart(colour, rim); });
        const Lab farthest = medianColour(std::span(colours).first(spotCount / 25));
        if (apart(farthest, rim) > leastContrast)
            pieces.push_back(farthest);
    }
    if (pieces.empty())
        return;
    m_pieceColour = medianColour(pieces);
    for (Pit& pit : m_pits)
        weigh(pit);
}

} // namespace tafla::vision
