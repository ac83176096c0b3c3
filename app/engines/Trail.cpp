#include "engines/Trail.h"

#include <algorithm>

namespace tafla::engines {

bool Trail::follow(const rules::Cursor& cursor)
{
    const std::size_t known = m_steps.size();
    const bool sameGame = m_origin && m_origin->sharedGame() == cursor.sharedGame();
    rules::Cursor walker = cursor;
    std::vector<rules::State> states(cursor.ply() + 1, cursor.state());
    while (walker.ply() > 0) {
        walker.undo();
        states[walker.ply()] = walker.state();
    }
    const bool wentOn =
        sameGame && states.size() > known && std::equal(m_states.begin(), m_states.end(), states.begin());
    if (!wentOn) {
        m_origin = walker;
        m_steps.clear();
    }

    walker = cursor;
    while (std::cmp_greater(walker.ply(), m_steps.size()))
        walker.undo();
    for (std::size_t next = m_steps.size() + 1; next < states.size(); ++next) {
        for (const rules::Move move : walker.moves()) {
            walker.play(move);
            const bool leadsThere = walker.state() == states[next];
            walker.undo();
            if (leadsThere) {
                m_steps.push_back({walker.text(move), walker.mover(move)});
                walker.play(move);
                break;
            }
        }
    }
    m_states = std::move(states);
    return wentOn;
}

std::string Trail::position() const
{
    return m_origin->state() == m_origin->game().start() ? std::string() : m_origin->positionText();
}

} // namespace tafla::engines
