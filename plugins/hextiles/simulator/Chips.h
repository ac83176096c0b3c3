// The tiles' PCA9685 and PCA9501 chips as their data sheets have them, and the fingers on their buttons.
#pragma once

#include "hextiles/Bus.h"
#include "hextiles/Face.h"

#include <deque>

namespace tafla::hextiles {

class Chips {
public:
    Chips();

    void serve(Exchange& exchange);

    /// A tile that is plugged in again starts as at power-up.
    void setPlugged(int tile, bool plugged);
    void cutPower(int tile);
    /// The next reading of every button is noise.
    void garble() { m_garbledReadings = tileCount; }

    /// Holds these together, after the presses before them. Fingers go by the polls, so none is ever missed.
    void press(std::vector<int> buttons);
    /// Those that are held now.
    std::vector<int> held() const;
    bool isPressing() const { return !m_presses.empty(); }

    /// What the lamps show, which is nothing while a chip sleeps.
    Faces faces() const;
    /// Whether anybody has ever used the all-call address.
    bool heardAllCall() const { return m_heardAllCall; }

private:
    struct Tile {
        bool plugged = true;
        std::array<std::uint8_t, 256> registers{};
    };

    static void serveLamps(Tile& tile, Exchange& exchange);
    void serveButtons(int tile, Exchange& exchange);

    std::array<Tile, tileCount> m_tiles;
    std::deque<std::vector<int>> m_presses;
    int m_pollsOfPress = 0;
    int m_garbledReadings = 0;
    bool m_heardAllCall = false;
};

} // namespace tafla::hextiles
