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
    m_steps.resize(cursor.ply());
    while (std::cmp_greater(walker.ply(), wentOn ? known : 0)) {
        const rules::Move move = walker.lastMove();
        walker.undo();
        m_steps[walker.ply()] = {walker.text(move), walker.mover(move)};
    }
    m_states = std::move(states);
    return wentOn;
}

std::string Trail::position() const
{
    return m_origin->state() == m_origin->game().start() ? std::string() : m_origin->positionText();
}

} // namespace tafla::engines
