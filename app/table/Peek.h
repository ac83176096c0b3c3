// A piece in a light of its own colour may look just like the light alone. So while a piece is asked for and not seen,
// its light goes out now and then, and the camera gets a plain look.
#pragma once

#include "device/Reading.h"
#include "device/Scene.h"

namespace tafla::table {

/// Like Steadiness, it counts readings rather than time.
class Peek {
public:
    /// After a hand has left, by when the piece is usually seen.
    static constexpr int readingsBefore = 45;
    /// Long enough for a light's afterglow to pass, and the board to be steady.
    static constexpr int readingsInDark = 30;
    /// A quick hand may be missed, so it is also tried this often.
    static constexpr int readingsBetween = 300;

    /// Takes a reading made under that scene. True if `isDark` has changed.
    bool hear(const device::Reading& reading, const device::Scene& scene);
    bool isDark() const { return m_dark; }
    void reset() { *this = {}; }

    /// For the inputs: those cells are not lit, and still unlike the match.
    static device::Scene unlit(device::Scene scene);
    /// For the outputs, which would otherwise show the pieces as having come.
    static device::Scene blanked(device::Scene scene);

private:
    std::int64_t m_sinceHand = 0;
    bool m_handHasCome = false;
    bool m_dark = false;
};

} // namespace tafla::table
