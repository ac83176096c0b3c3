// From the buttons' levels, poll by poll, to what a person meant. It has no clock.
#pragma once

#include "hextiles/Tiles.h"

#include <bitset>

namespace tafla::hextiles {

using Buttons = std::bitset<buttonCount>;

/// What it can mean, each -1 if not that.
struct Gesture {
    int corner = -1;
    int edge = -1;
    int tile = -1;

    bool operator==(const Gesture&) const = default;
};

class Gestures {
public:
    /// A button that is down for so many polls is stuck, and is ignored until it is released.
    explicit Gestures(int pollsToStick = 400) : m_pollsToStick(pollsToStick) {}

    /// Two edges count as soon as both are held. One counts when it is released, so a second finger can take its time.
    std::optional<Gesture> see(const ButtonLevels& levels);

    /// Without those that are stuck, or were down when their tile appeared.
    Buttons held() const { return m_down & m_trusted; }
    Buttons stuck() const;

private:
    void debounce(const ButtonLevels& levels);

    int m_pollsToStick;
    Buttons m_level;
    Buttons m_down; // The level, once two polls agree.
    Buttons m_trusted;
    std::array<int, buttonCount> m_pollsDown{};
    int m_firstPressed = -1;
    bool m_spent = false; // What is held has counted, or never will.
};

} // namespace tafla::hextiles
