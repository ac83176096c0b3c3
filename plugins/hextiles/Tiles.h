// Drives the tiles' chips: keeps their faces showing, reads their buttons, and notices which come and go.
#pragma once

#include "hextiles/Bus.h"
#include "hextiles/Face.h"

#include <optional>

namespace tafla::hextiles {

/// By tile: what its PCA9501 read, or none if it did not answer.
using ButtonLevels = std::array<std::optional<std::uint8_t>, tileCount>;

class Tiles {
public:
    /// `pins` is written to each PCA9501 before it is read.
    Tiles(std::unique_ptr<Bus> bus, std::uint8_t pins);
    Tiles(const Tiles&) = delete;
    Tiles& operator=(const Tiles&) = delete;
    /// Puts every lamp out.
    ~Tiles();

    /// Writes what has changed. A tile that is away gets its face when it returns.
    Result<> show(const Faces& faces);
    /// Reads every button, wakes the tiles that have returned, and looks at one more for a power cut.
    Result<ButtonLevels> poll();

    bool hasLamps(int tile) const { return m_states[tile].lampFailures < failuresToBeMissed; }
    bool hasButtons(int tile) const { return m_states[tile].buttonFailures < failuresToBeMissed; }

private:
    /// One may be noise.
    static constexpr int failuresToBeMissed = 2;

    struct State {
        bool awake = false;
        std::optional<Face> written;
        int lampFailures = failuresToBeMissed;
        int buttonFailures = failuresToBeMissed;

        void forget();
    };

    Result<> wake();
    Result<> write();

    std::unique_ptr<Bus> m_bus;
    std::uint8_t m_pins;
    Faces m_faces{};
    std::array<State, tileCount> m_states;
    int m_nextChecked = 0;
    bool m_busWorks = true;
};

} // namespace tafla::hextiles
