// What lies within a simulated arm's reach, and what its magnet does to it.
#pragma once

#include "arm/Workplace.h"
#include "board/Steps.h"

#include <functional>

namespace tafla::arm {

/// Its spots are a MeArm's. Any board is scaled to fit in front of the arm, with the supplies to either side.
class Bench {
public:
    static constexpr double thickness = 2;

    /// With 0, none of them happens.
    struct Mishaps {
        int missEvery = 0; ///< The magnet fails to take hold.
        int loseEvery = 0; ///< The piece slips off on its way, and rolls off the table.
        int supply = 0;    ///< A supply is empty after this many.
    };

    Bench(device::Setup setup, const Mishaps& mishaps);

    const device::Setup& setup() const { return m_setup; }
    /// As a careful person would teach it, for a machine whose origin is at that spot.
    Workplace workplace(Spot origin = {}) const;
    /// Where a point of the board lies. It goes by the board's scale alone, never by what an arm is taught.
    Spot spotOf(board::Point point) const;
    double scale() const { return m_scale; }
    const std::vector<board::Pile>& piles() const { return m_piles; }
    board::Piece held() const { return m_held; }
    /// The piece that each supply holds, unless it is empty.
    std::vector<std::pair<Spot, board::Piece>> supplies() const;
    Spot discard() const { return m_discard; }

    void arrange(const std::vector<board::Pile>& piles) { m_piles = piles; }
    void refill();
    /// Gives what happened to the board, if anything did.
    std::optional<board::Transfer> switchMagnet(Spot tip, bool on);

private:
    struct Supply {
        Spot spot;
        board::Piece piece;
        int taken = 0;
    };

    bool isEmpty(const Supply& supply) const { return m_mishaps.supply > 0 && supply.taken >= m_mishaps.supply; }
    board::Site siteUnder(Spot tip) const;
    std::optional<board::Transfer> pickUp(Spot tip);

    device::Setup m_setup;
    Mishaps m_mishaps;
    double m_scale;
    std::vector<board::Pile> m_piles;
    std::vector<Supply> m_supplies;
    Spot m_discard;
    board::Piece m_held;
    int m_tries = 0;
    int m_catches = 0;
};

} // namespace tafla::arm
