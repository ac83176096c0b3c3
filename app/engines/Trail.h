// The moves that led to a cursor's position, as the text that engines and records want.
#pragma once

#include "rules/Cursor.h"

#include <optional>

namespace tafla::engines {

class Trail {
public:
    struct Step {
        std::string move;
        board::Seat seat; ///< Nobody, for chance.
    };

    Trail() = default;
    explicit Trail(const rules::Cursor& cursor) { follow(cursor); }

    /// Catches up with a cursor. True if it has only gone on from where it was the last time.
    bool follow(const rules::Cursor& cursor);

    /// At the first position. These need a cursor to have been followed.
    const rules::Cursor& origin() const { return *m_origin; }
    /// The first position's text; empty if it is the game's usual start.
    std::string position() const;
    const std::vector<Step>& steps() const { return m_steps; }

private:
    std::optional<rules::Cursor> m_origin;
    std::vector<rules::State> m_states;
    std::vector<Step> m_steps;
};

} // namespace tafla::engines
