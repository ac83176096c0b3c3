// Turns the changes that a sensing board reports, one square at a time, into readings of a board at rest.
#pragma once

#include "device/Device.h"

#include <deque>
#include <map>

namespace tafla::sensing {

using Sites = std::vector<device::SiteReading>;

/// It is told the time, and has no timer.
class Settler {
public:
    struct Waits {
        std::chrono::milliseconds rest{};  ///< After a piece has been put down.
        std::chrono::milliseconds slide{}; ///< After one has come from the next site, and could go on.
    };

    /// A position that was overtaken is given this often: enough for a move to count, too little for a complaint.
    static constexpr int readingsInPassing = 3;

    Settler(device::Setup setup, Waits waits) : m_setup(std::move(setup)), m_waits(waits) {}

    /// Nobody waits for a piece that is where the scene asks for it.
    void setScene(device::ScenePtr scene) { m_scene = std::move(scene); }
    /// What stands on the board now. With `mayGoOn`, a piece that has come is waited on as a slid one is.
    void change(Sites now, base::Instant when, bool mayGoOn = false);
    /// What stands on the board is unknown, or is no position, until the next change.
    void hold() { m_held = true; }

    /// Nothing while hands are at work, apart from one reading in which they hide the first sites that they touched.
    std::optional<Sites> next(base::Instant now);
    /// How often `next` has given the board as it is now.
    int readingsAtRest() const { return m_readingsAtRest; }

private:
    struct Arrival {
        board::Site site;
        device::Look look = device::emptyLook;
        base::Instant when;
        Sites after; ///< Empty once the table has seen it.
        bool mayGoOn = false;
    };

    struct Departure {
        board::Site site;
        Sites before;
    };

    void arrive(board::Site site, const Sites& now, base::Instant when);
    void enqueue(const Sites& sites, int times);
    bool isSliding() const;
    board::Seat ownerOf(device::Look look) const { return m_setup.looks[look].piece.owner; }

    device::Setup m_setup;
    Waits m_waits;
    device::ScenePtr m_scene;
    Sites m_sites;
    std::deque<Sites> m_queue;
    Arrival m_arrival;
    std::map<device::Look, Departure> m_departures; // The latest of each.
    base::Instant m_restsAt;
    int m_readingsAtRest = 0;
    bool m_held = true;
};

/// A reading of a site that can only be one of these looks.
device::SiteReading oneOf(const std::vector<device::Look>& looks, std::size_t lookCount);

} // namespace tafla::sensing
