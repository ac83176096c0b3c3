#include "arm/simulator/Bench.h"

#include <numbers>

namespace tafla::arm {
namespace {

constexpr Spot boardMiddle{0, 148, 26};
constexpr double boardSide = 80;
constexpr double frameTop = 56;
/// How far the magnet may be from a piece's top and still take it.
constexpr double pull = 1.5;
constexpr int suppliesInARow = 6;
constexpr int supplyRows = 7;

Spot beside(double degrees, double out)
{
    const double angle = degrees * std::numbers::pi / 180;
    return {out * std::sin(angle), out * std::cos(angle), boardMiddle.z};
}

} // namespace

Bench::Bench(device::Setup setup, const Mishaps& mishaps)
    : m_setup(std::move(setup)),
      m_mishaps(mishaps),
      m_scale(boardSide / std::max(m_setup.board->bounds().width(), m_setup.board->bounds().height())),
      m_piles(m_setup.board->siteCount()),
      m_discard(beside(42, 165))
{
    std::vector<board::Piece> pieces = suppliedPieces(m_setup);
    pieces.resize(std::min<std::size_t>(pieces.size(), suppliesInARow * supplyRows));
    const double gap = pieces.size() <= 3 ? 26 : 12;
    for (int index = 0; index < std::ssize(pieces); ++index) {
        const int row = index / suppliesInARow;
        const double degrees = row < 4 ? -42 + 6 * row : 54 - 6 * row;
        m_supplies.push_back({beside(degrees, 180 - gap * (index % suppliesInARow)), pieces[index]});
    }
}

Spot Bench::spotOf(board::Point point) const
{
    const board::Box bounds = m_setup.board->bounds();
    const board::Point off = (point - (bounds.topLeft + bounds.bottomRight) * 0.5) * m_scale;
    // The arm stands behind the board, where no player sits, and so has it upside down.
    return isFrame(m_setup) ? Spot{-off.x, boardMiddle.y, frameTop} : boardMiddle + Spot{-off.x, off.y, 0};
}

Workplace Bench::workplace(Spot origin) const
{
    Workplace workplace{.discard = m_discard - origin};
    for (const board::Point landmark : landmarks(m_setup))
        workplace.corners.push_back(spotOf(landmark) - origin);
    for (const Supply& supply : m_supplies)
        workplace.supplies[supplyKey(*m_setup.appearance, supply.piece)] = supply.spot - origin;
    return workplace;
}

std::vector<std::pair<Spot, board::Piece>> Bench::supplies() const
{
    std::vector<std::pair<Spot, board::Piece>> all;
    all.reserve(m_supplies.size());
    for (const Supply& supply : m_supplies)
        all.emplace_back(supply.spot, isEmpty(supply) ? board::Piece() : supply.piece);
    return all;
}

void Bench::refill()
{
    for (Supply& supply : m_supplies)
        supply.taken = 0;
}

/// In a frame, the top of the column.
board::Site Bench::siteUnder(Spot tip) const
{
    board::Site nearest;
    double gap = 0.4 * m_scale * m_setup.board->pitch();
    for (int index = 0; index < m_setup.board->siteCount(); ++index) {
        const board::SiteInfo& site = (*m_setup.board)[board::Site(index)];
        const double off = distance(spotOf(site.centre).atHeight(0), tip.atHeight(0));
        if (site.kind != board::SiteKind::OffBoard && off < gap) {
            nearest = board::Site(index);
            gap = off;
        }
    }
    return nearest;
}

std::optional<board::Transfer> Bench::switchMagnet(Spot tip, bool on)
{
    if (on)
        return pickUp(tip);
    const board::Piece piece = std::exchange(m_held, {});
    const board::Site site = siteUnder(tip);
    if (!piece.exists() || !site.exists())
        return {};
    m_piles[site.index()].push(piece);
    return board::Transfer{piece, {}, site};
}

std::optional<board::Transfer> Bench::pickUp(Spot tip)
{
    const auto isDue = [](int count, int every) { return every > 0 && count % every == 0; };
    if (isDue(++m_tries, m_mishaps.missEvery))
        return {};

    std::optional<board::Transfer> lifted;
    for (Supply& supply : m_supplies) {
        if (distance(supply.spot, tip) < pull && !isEmpty(supply)) {
            ++supply.taken;
            m_held = supply.piece;
        }
    }
    if (const board::Site site = siteUnder(tip); site.exists() && !isFrame(m_setup)) {
        board::Pile& pile = m_piles[site.index()];
        const int level = m_setup.appearance->style == board::BoardStyle::Pits ? 0 : pile.size() - 1;
        if (!pile.empty() && std::abs(tip.z - boardMiddle.z - level * thickness) < pull) {
            m_held = pile.top();
            pile.remove(m_held);
            lifted = {m_held, site, {}};
        }
    }
    if (m_held.exists() && isDue(++m_catches, m_mishaps.loseEvery))
        m_held = {};
    return lifted;
}

} // namespace tafla::arm
