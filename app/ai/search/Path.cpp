#include "ai/search/Path.h"

#include "ai/eval/Profile.h"

#include <algorithm>

namespace tafla::ai {
namespace {

using rules::Layout;

constexpr int longestCircle = 32;
/// Within so many moves of a limit, the count is part of a position.
constexpr int nearLimit = 24;

} // namespace

Path::Path(const rules::Cursor& root, const Profile* profile)
    : m_root(root), m_profile(profile), m_stops(longestLine + 2), m_history(root.history())
{
    m_stops[0] = {root.state(), m_history.size()};
    const rules::Traits& traits = root.game().traits();
    m_circles = profile && !traits.chance && !traits.onlyAdds && !profile->aims.repetitionDecides
                && profile->movement.movers() != 0;
    if (!m_circles)
        return;
    m_stops[0].sinceProgress = std::min<int>({Layout::turnOf(state().words.data()).quiet, root.ply(), longestCircle});
    while (std::ssize(m_earlier) < m_stops[0].sinceProgress) {
        m_root.undo();
        m_earlier.push_back(keyOf(m_root.state()));
    }
}

Path::Stop& Path::advance()
{
    Stop& stop = m_stops[++m_ply];
    stop.state = m_stops[m_ply - 1].state;
    stop.historySize = m_history.size();
    stop.key = 0;
    stop.sinceProgress = 0;
    return stop;
}

void Path::play(rules::Move move)
{
    Stop& stop = advance();
    runner().apply(stop.state, m_history, move);
    stop.historySize = m_history.size();
    if (m_circles && Layout::turnOf(stop.state.words.data()).quiet > 0)
        stop.sinceProgress = std::min(m_stops[m_ply - 1].sinceProgress + 1, longestCircle);
}

void Path::pass()
{
    const rules::Program& program = m_profile->program;
    std::uint64_t* words = advance().state.words.data();
    rules::Turn turn = Layout::turnOf(words);
    turn.finishMove(program.order[turn.place], false, false, program.order);
    Layout::setTurn(words, turn);
    for (int mark = 0; mark < std::ssize(program.marks); ++mark) {
        if (program.marks[mark].lasts == rules::MarkKind::Lasts::OneMove)
            std::fill_n(words + m_profile->layout.markPlane(mark), m_profile->layout.width, 0);
    }
}

std::uint64_t Path::keyOf(const rules::State& state) const
{
    const rules::Program& program = m_profile->program;
    return m_profile->layout.stateHash(state.words.data(),
                                       program.readsWithoutClaims | (program.reads & rules::reads::passes));
}

/// A negative ply is before the root.
std::uint64_t Path::keyAt(int ply)
{
    if (ply < 0)
        return m_earlier[-ply - 1];
    Stop& stop = m_stops[ply];
    if (stop.key == 0)
        stop.key = keyOf(stop.state);
    return stop.key;
}

std::uint64_t Path::hash()
{
    if (!m_profile)
        return base::scramble(runner().hash(state()));
    const unsigned read = m_profile->program.reads;
    const rules::Turn turn = Layout::turnOf(state().words.data());
    const bool quietMatters = (read & rules::reads::quiet) != 0 && turn.quiet + nearLimit > m_profile->aims.quietLimit;
    const bool playedMatters =
        (read & rules::reads::played) != 0 && turn.played + nearLimit > m_profile->aims.playedLimit;
    return base::scramble(keyAt(m_ply) + (quietMatters ? turn.quiet : 0) + (playedMatters ? turn.played << 14 : 0));
}

bool Path::repeats()
{
    for (int back = 2; back <= m_stops[m_ply].sinceProgress; ++back) {
        if (keyAt(m_ply - back) == keyAt(m_ply))
            return true;
    }
    return false;
}

double Path::staleness() const
{
    if (!m_profile || m_profile->aims.quietLimit == 0)
        return 0;
    return std::min(1.0, static_cast<double>(Layout::turnOf(state().words.data()).quiet) / m_profile->aims.quietLimit);
}

} // namespace tafla::ai
