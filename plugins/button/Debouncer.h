// Makes one press of a contact's chatter.
#pragma once

#include "base/Clock.h"

#include <optional>
#include <utility>

namespace tafla::button {

/// A press counts at its first edge, so that a stop button loses no time, if the contact was at rest before it.
class Debouncer {
public:
    explicit Debouncer(std::chrono::milliseconds rest = {}) : m_rest(rest) {}

    /// True if this is a new press.
    bool see(bool down, base::Instant now)
    {
        if (std::exchange(m_down, down) == down)
            return false;
        const std::optional<base::Instant> edgeBefore = std::exchange(m_lastEdge, now);
        return down && (!edgeBefore || now - *edgeBefore >= m_rest);
    }

private:
    std::chrono::milliseconds m_rest;
    std::optional<base::Instant> m_lastEdge;
    bool m_down = false;
};

} // namespace tafla::button
