#include "ai/solver/ProofSearch.h"

#include <algorithm>

namespace tafla::ai::solver {
namespace {

/// The attacker needs one move that wins in time, and the defender one that does not lose in time.
bool decides(Distance after, bool attacking, int plies)
{
    return attacking ? after.most <= plies : after.least > plies;
}

Distance decidedBy(Distance after, bool attacking)
{
    return attacking ? Distance{.most = Distance::earlier(after.most)}
                     : Distance{.least = Distance::earlier(after.least)};
}

} // namespace

Distance ProofSearch::atEnd(const rules::State& state, int side)
{
    return Distance::exactly(m_arena.winner(state) == side ? 0 : Distance::never);
}

std::uint32_t& ProofSearch::meritOf(rules::Move move, bool attacking)
{
    return m_merits[base::scramble(2 * move.bits() + attacking) % m_merits.size()];
}

Distance ProofSearch::search(const rules::State& state, int side, int plies)
{
    if (m_arena.count(state) == 0)
        return atEnd(state, side);
    const Distance known = m_table.find(m_arena.key(state), side);
    if (known.settles(plies))
        return known;
    return plies <= 0 ? Distance{.least = 1} : open(state, side, plies, 0);
}

std::optional<Distance> ProofSearch::survey(const rules::State& state, int side, bool attacking, int plies,
                                            Level& level)
{
    m_arena.list(state, level.moves);
    level.branches.clear();
    const Arena::Mark mark = m_arena.mark();
    for (const rules::Move move : level.moves) {
        if (!m_watch.count())
            return Distance();
        m_arena.apply(state, move, level.state);
        const int replies = m_arena.count(level.state);
        Distance known = replies == 0 ? atEnd(level.state, side)
                         : plies == 0 ? Distance()
                                      : m_table.find(m_arena.key(level.state), side);
        m_arena.backTo(mark);
        known.least = std::max<std::int16_t>(known.least, replies > 0);
        if (decides(known, attacking, plies))
            return known;
        // The defence that held longest so far comes first; then moves that leave few replies; then those that did
        // well.
        const std::int64_t held = attacking ? 0 : known.least;
        const std::int64_t narrowness = 32 - std::bit_width(static_cast<unsigned>(replies));
        level.branches.push_back({move, known, held << 40 | narrowness << 32 | meritOf(move, attacking)});
    }
    return std::nullopt;
}

Distance ProofSearch::open(const rules::State& state, int side, int plies, std::size_t level)
{
    if (level == m_levels.size())
        m_levels.emplace_back();
    Level& here = m_levels[level];
    const bool attacking = m_arena.sideToMove(state) == side;
    std::optional<Distance> decisive = survey(state, side, attacking, plies - 1, here);
    if (!decisive && plies > 1)
        std::ranges::sort(here.branches, std::greater(),
                          [](const Branch& each) { return std::pair(each.promise, each.move); });

    const Arena::Mark mark = m_arena.mark();
    Distance all = attacking ? Distance::exactly(Distance::never) : Distance::exactly(0);
    for (auto branch = here.branches.begin(); !decisive && branch != here.branches.end(); ++branch) {
        Distance after = branch->known;
        if (!after.settles(plies - 1)) {
            m_arena.apply(state, branch->move, here.state);
            // An elder branch may have come this way meanwhile.
            after = m_table.find(m_arena.key(here.state), side);
            if (!after.settles(plies - 1))
                after = open(here.state, side, plies - 1, level + 1);
            m_arena.backTo(mark);
        }
        if (m_watch.halted())
            return {};
        if (decides(after, attacking, plies - 1)) {
            decisive = after;
            meritOf(branch->move, attacking) += plies;
        }
        all = attacking ? Distance{std::min(all.least, after.least), std::min(all.most, after.most)}
                        : Distance{std::max(all.least, after.least), std::max(all.most, after.most)};
    }
    if (m_watch.halted())
        return {};

    const Distance found = decisive ? decidedBy(*decisive, attacking)
                                    : Distance{Distance::earlier(all.least), Distance::earlier(all.most)};
    // The last ply before the horizon holds most positions, and is cheap to look at again.
    if (plies > 1 || found.least == Distance::never || found.most != Distance::never) {
        ++m_openings;
        if (!m_table.add(m_arena.key(state), side, found))
            m_watch.memoryIsFull();
        m_watch.progress.memoryBytes = m_table.bytes();
    }
    return found;
}

} // namespace tafla::ai::solver
