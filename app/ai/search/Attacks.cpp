#include "ai/search/Attacks.h"

#include <algorithm>

namespace tafla::ai {

Attacks::Attacks(const Profile& profile, std::vector<Score> worth)
    : m_profile(profile), m_worth(std::move(worth)), m_occupied(profile.layout.width)
{
    for (int kind = 0; kind < profile.kindCount; ++kind) {
        if (holdsKind(profile.movement.movers(), kind))
            m_cheapestFirst.push_back(kind);
    }
    std::ranges::stable_sort(m_cheapestFirst, {}, [&](int kind) { return m_worth[kind]; });
}

int Attacks::kindOn(const std::uint64_t* words, int site) const
{
    int kind = 0;
    while (kind + 1 < m_profile.kindCount && !hasBit(words + m_profile.layout.kindPlane(kind), site))
        ++kind;
    return kind;
}

void Attacks::loadOccupied(const std::uint64_t* words)
{
    for (int word = 0; word < m_profile.layout.width; ++word)
        m_occupied[word] = words[m_profile.layout.occupiedAt + word];
}

unsigned Attacks::rivalsOf(int seat) const
{
    return ~m_profile.program.seats[seat].team.bits() & ((1U << m_profile.seatCount) - 1);
}

bool Attacks::reaches(int seat, int kind, int from, int target) const
{
    if (!m_profile.movement.mayAttack(seat, kind, from, target))
        return false;
    bool found = false;
    for (const Ray& ray : m_profile.movement.rays(seat, kind, from)) {
        if (!ray.captures || (ray.edge >= 0 && hasBit(m_occupied.data(), ray.edge)))
            continue;
        ray.walk([&](int site) {
            found = site == target;
            return !found && !hasBit(m_occupied.data(), site);
        });
        if (found)
            break;
    }
    return found;
}

Attacks::Attacker Attacks::cheapest(const std::uint64_t* words, unsigned seats, int target) const
{
    const rules::Layout& layout = m_profile.layout;
    for (const int kind : m_cheapestFirst) {
        for (const board::Seat seat : board::SeatSet::fromBits(seats)) {
            const std::span<const std::uint64_t> sources = m_profile.movement.attackers(seat.index(), kind, target);
            for (int word = 0; word < std::ssize(sources); ++word) {
                for (std::uint64_t bits = sources[word] & words[layout.kindPlane(kind) + word] & m_occupied[word]
                                          & words[layout.seatPlane(seat.index()) + word];
                     bits != 0; bits &= bits - 1) {
                    if (const int site = 64 * word + std::countr_zero(bits); reaches(seat.index(), kind, site, target))
                        return {site, kind};
                }
            }
        }
    }
    return {};
}

bool Attacks::isInCheck(const std::uint64_t* words, int seat)
{
    const rules::Layout& layout = m_profile.layout;
    loadOccupied(words);
    bool attacked = false;
    for (Kinds kinds = m_profile.aims.royals; kinds != 0; kinds &= kinds - 1) {
        const int plane = layout.kindPlane(std::countr_zero(kinds));
        forEachSite(
            layout.width, [&](int word) { return words[plane + word] & words[layout.seatPlane(seat) + word]; },
            [&](int site) { attacked = attacked || cheapest(words, rivalsOf(seat), site).site >= 0; });
    }
    return attacked;
}

bool Attacks::givesCheck(const std::uint64_t* words, int seat, int from, int to)
{
    const rules::Layout& layout = m_profile.layout;
    loadOccupied(words);
    vacate(from);
    const int kind = kindOn(words, from);
    bool checks = false;
    for (Kinds kinds = m_profile.aims.royals; kinds != 0; kinds &= kinds - 1) {
        const int plane = layout.kindPlane(std::countr_zero(kinds));
        forEachSite(
            layout.width, [&](int word) { return words[plane + word] & ~words[layout.seatPlane(seat) + word]; },
            [&](int site) { checks = checks || reaches(seat, kind, to, site); });
    }
    return checks;
}

Score Attacks::exchange(const std::uint64_t* words, int seat, int from, int to)
{
    loadOccupied(words);
    std::array<Score, 32> gains; // For whoever captures in each round, if nobody captures after.
    gains[0] = hasBit(m_occupied.data(), to) ? m_worth[kindOn(words, to)] : 0;
    vacate(to);
    const std::array<unsigned, 2> sides{m_profile.program.seats[seat].team.bits(), rivalsOf(seat)};
    std::size_t rounds = 1;
    for (Attacker last{from, kindOn(words, from)}; rounds < gains.size(); ++rounds) {
        vacate(last.site);
        const Attacker next = cheapest(words, sides[rounds % 2], to);
        if (next.site < 0)
            break;
        gains[rounds] = m_worth[last.kind] - gains[rounds - 1];
        last = next;
    }
    while (--rounds > 0)
        gains[rounds - 1] = std::min(gains[rounds - 1], -gains[rounds]);
    return gains[0];
}

} // namespace tafla::ai
