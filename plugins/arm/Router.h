// The way that the magnet takes for a carry: up, across above everything, and straight down.
#pragma once

#include "arm/Machine.h"
#include "arm/Workplace.h"
#include "device/Mover.h"

namespace tafla::arm {

/// It borrows all three. Each route ends at rest, above the discard spot.
class Router {
public:
    Router(const device::Setup& setup, const Workplace& workplace, const Machine& machine);

    /// `taken` is how many pieces have gone from the supply. A refusal names what is out of reach or was not taught.
    Result<Route> carry(const device::Carry& carry, int taken = 0) const;
    /// From anywhere, discarding any piece that is held.
    Result<Route> getClear(int tallestPile = 0) const;
    /// To just above a spot, where it stays.
    Result<Route> hover(Spot spot) const;

    /// Names the cells at which no piece can be put down. Empty if there are none.
    Message outOfReach() const;

private:
    struct Stop {
        Spot spot;
        Action::Kind deed = Action::Kind::Grip;
        Message name;
    };

    Stop stopAt(board::Site site, int level, Action::Kind deed) const;
    Stop discarding() const;
    double leastHeight(int tallestPile) const;
    bool canServe(Spot spot, double height) const;
    Result<double> travelHeight(std::vector<Stop> stops, int tallestPile) const;
    Result<Route> through(const std::vector<Stop>& stops, int tallestPile) const;

    const device::Setup& m_setup;
    const Workplace& m_workplace;
    const Machine& m_machine;
    double m_thickness;
    bool m_piecesStack;
};

} // namespace tafla::arm
