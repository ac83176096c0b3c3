#include "hextiles/Gestures.h"

namespace tafla::hextiles {
namespace {

Gesture gestureOf(int button, int other)
{
    return {.corner = island().cornerBetween(edgeOfButton(button), edgeOfButton(other)),
            .tile = button / sideCount == other / sideCount ? button / sideCount : -1};
}

} // namespace

void Gestures::debounce(const ButtonLevels& levels)
{
    for (int button = 0; button < buttonCount; ++button) {
        const std::optional<std::uint8_t>& read = levels[button / sideCount];
        const bool level = read && (*read & buttonBits[button % sideCount]) != 0;
        const bool wasHeld = m_down[button] && m_trusted[button];
        if (level == m_level[button])
            m_down[button] = level;
        m_level[button] = level;
        m_pollsDown[button] = m_down[button] ? std::min(m_pollsDown[button] + 1, m_pollsToStick) : 0;

        if (!read || m_pollsDown[button] == m_pollsToStick) {
            m_trusted[button] = false;
            m_spent = m_spent || wasHeld;
        } else if (!level && !m_down[button]) {
            m_trusted[button] = true;
        }
    }
}

std::optional<Gesture> Gestures::see(const ButtonLevels& levels)
{
    debounce(levels);
    const Buttons now = held();
    if (now.none()) {
        const int button = std::exchange(m_firstPressed, -1);
        if (std::exchange(m_spent, false) || button < 0)
            return std::nullopt;
        return Gesture{.edge = edgeOfButton(button), .tile = button / sideCount};
    }
    for (int button = 0; button < buttonCount && !m_spent; ++button) {
        if (now[button] && m_firstPressed < 0)
            m_firstPressed = button;
        // A finger that rolls from one button to the next has held both.
        if (now[button] && edgeOfButton(button) != edgeOfButton(m_firstPressed)) {
            m_spent = true;
            return gestureOf(m_firstPressed, button);
        }
    }
    return std::nullopt;
}

Buttons Gestures::stuck() const
{
    Buttons all;
    for (int button = 0; button < buttonCount; ++button)
        all[button] = m_pollsDown[button] == m_pollsToStick;
    return all;
}

} // namespace tafla::hextiles
