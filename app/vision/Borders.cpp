#include "vision/Borders.h"

namespace tafla::vision {
namespace {

// A border this far from bare is as likely to hold a piece of a colour not yet seen, or of one that has been.
constexpr float unlikeBare = 18;
constexpr float farUnlikeBare = 36;
constexpr float closeToPaint = 12;

/// Shadows have been taken out already, though not exactly.
float colourDistance(const Lab& a, const Lab& b)
{
    return std::hypot(0.7F * (a[0] - b[0]), a[1] - b[1], a[2] - b[2]);
}

bool fitsBorders(const board::Appearance& appearance, const device::LookInfo& look)
{
    return look.piece.exists() && appearance.lookOf(look.piece).shape == board::PieceShape::Tile;
}

/// Between two cells of one paint, a bare border has their colour, which may be a piece's too.
std::optional<Lab> paintAround(const device::Setup& setup, board::Point centre)
{
    const board::Board& board = *setup.board;
    std::vector<std::optional<board::Colour>> paints;
    for (int cell = 0; cell < std::min<int>(board.cellCount(), std::ssize(setup.appearance->sites)); ++cell) {
        if (distance(board[board::Site(cell)].centre, centre) < 0.75 * board.pitch())
            paints.push_back(setup.appearance->sites[cell].colour);
    }
    if (paints.size() < 2 || !paints[0] || std::ranges::count(paints, paints[0]) != std::ssize(paints))
        return std::nullopt;
    return labOf(std::array{paints[0]->red, paints[0]->green, paints[0]->blue}.data());
}

} // namespace

BorderReader::BorderReader(const device::Setup& setup) : m_lookCount(static_cast<int>(setup.looks.size()))
{
    const board::Board& board = *setup.board;
    for (int index = board.cellCount(); index < board.siteCount(); ++index) {
        const board::SiteInfo& info = board[board::Site(index)];
        Border border{board::Site(index), info.kind == board::SiteKind::Corner, {}, {info.centre}};
        for (int cell = 0; cell < board.cellCount() && info.kind != board::SiteKind::OffBoard; ++cell) {
            if (distance(board[board::Site(cell)].centre, info.centre) < 1.05 * board.pitch())
                border.cells.push_back(cell);
        }
        for (const board::Point corner : info.outline) {
            for (const double share : {0.2, 0.4})
                border.spots.push_back(info.centre + (corner - info.centre) * share);
        }
        border.paint = paintAround(setup, info.centre);
        if (!border.cells.empty())
            m_borders.push_back(std::move(border));
    }

    const auto fits = [&](const device::LookInfo& look) { return fitsBorders(*setup.appearance, look); };
    const bool anyFits = std::ranges::any_of(setup.looks, fits);
    for (device::Look look = 1; look < m_lookCount; ++look) {
        const board::Colour colour = setup.looks[look].colour;
        // Pawns may stand on corners, so the other looks count too, but only once they have been seen there.
        if (!anyFits || fits(setup.looks[look]))
            m_paints.push_back({look, labOf(std::array{colour.red, colour.green, colour.blue}.data())});
    }
}

void BorderReader::read(const Sight& sight, std::span<const Rgb> light, const LitCells& lit,
                        std::vector<device::SiteReading>& sites)
{
    std::vector<Lab> colours;
    for (Border& border : m_borders) {
        float& hidden = sites[border.site.index()].hidden;
        hidden = 0;
        for (const int cell : border.cells)
            hidden = std::max(hidden, sites[cell].hidden);
        colours.clear();
        for (const board::Point spot : border.spots) {
            if (const std::optional<Lab> colour =
                    hidden > 0.5F ? std::nullopt : sight.colourAt(spot, light[border.cells[0]]))
                colours.push_back(*colour);
        }
        border.seen = colours.empty() ? std::nullopt : std::optional(medianColour(colours));
    }
    if (!m_usualBare[0] && !m_usualBare[1])
        findUsualBare({});

    for (const Border& border : m_borders) {
        if (!border.seen)
            continue;
        Match found = match(border);
        // A tall piece leans over the borders beside it, and a light spills onto them.
        const bool crowded = std::ranges::any_of(border.cells, [&](int cell) {
            return lit[cell] || (sites[cell].sensed() && sites[cell].likeliest() != device::emptyLook);
        });
        if (crowded && found.look() != device::emptyLook && found.distance() > closeToPaint)
            found.distances[device::emptyLook] = 1.05F * found.distance();
        sites[border.site.index()].likelihoods = found.likelihoods();
    }
}

void BorderReader::learn(const Agreement& agreement)
{
    findUsualBare(agreement);
    std::vector<std::vector<Lab>> colours(m_lookCount);
    for (Border& border : m_borders) {
        const std::optional<Agreed>& agreed = agreement[border.site.index()];
        if (!agreed || !border.seen)
            continue;
        // The board may be painted there, so at first anything counts as bare that is not just a piece's colour.
        const Match found = match(border);
        const bool looksBare = found.look() == device::emptyLook || (!border.bare && found.distance() > closeToPaint);
        if (agreed->look == device::emptyLook && looksBare)
            border.bare = border.seen;
        else if (agreed->look != device::emptyLook && (agreed->justMoved || found.look() != device::emptyLook))
            colours[agreed->look].push_back(*border.seen);
    }
    for (device::Look look = 1; look < m_lookCount; ++look) {
        if (colours[look].empty())
            continue;
        std::erase_if(m_paints, [&](const Paint& paint) { return paint.look == look; });
        m_paints.push_back({look, medianColour(colours[look]), true});
    }
}

void BorderReader::findUsualBare(const Agreement& agreement)
{
    for (const bool corners : {false, true}) {
        std::vector<Lab> colours;
        for (const Border& border : m_borders) {
            const auto isBare = [](const std::optional<Agreed>& site) {
                return site && site->look == device::emptyLook;
            };
            if (border.isCorner == corners && border.seen
                && (agreement.empty() || isBare(agreement[border.site.index()])))
                colours.push_back(*border.seen);
        }
        if (!colours.empty())
            m_usualBare[corners ? 1 : 0] = medianColour(colours);
    }
}

Match BorderReader::match(const Border& border) const
{
    constexpr float impossible = 1000;
    Match result{std::vector<float>(m_lookCount, impossible)};
    for (const std::optional<Lab>& bare : {border.bare, border.paint, m_usualBare[border.isCorner ? 1 : 0]}) {
        if (bare)
            result.distances[0] = std::min(result.distances[0], colourDistance(*border.seen, *bare));
    }
    for (const Paint& paint : m_paints) {
        // Of several unlike colours, the nearest stays a little ahead.
        const float away = colourDistance(*border.seen, paint.colour);
        result.distances[paint.look] = std::min(away, (paint.learnt ? farUnlikeBare : unlikeBare) + away / 20);
    }
    return result;
}

} // namespace tafla::vision
