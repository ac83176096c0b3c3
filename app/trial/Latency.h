// Times the way from a settled frame to the LED bytes, through the real plug-ins and a real session.
#pragma once

#include "base/Result.h"
#include "rules/Game.h"

#include <functional>

namespace tafla::table {
class Session;
}

namespace tafla::trial {

struct Delay {
    double milliseconds = 0;
    double processorMilliseconds = 0; ///< Of all threads together. Other programs hardly change it.
};

struct Latency {
    std::vector<Delay> delays; ///< For each move.
    int missed = 0;            ///< Moves that the camera did not follow, and that have no delay.

    /// The least time that this share of the moves kept to.
    double percentile(double share, double Delay::* measure = &Delay::milliseconds) const;
};

/// Follows random games at 720p until so many moves have been made. A time runs from handing the camera plug-in the
/// frame by which a move is accepted until the packet that lights the move has been read from a loopback socket.
Result<Latency> timeLatency(const rules::GamePtr& game, int moves, std::uint64_t seed,
                            const std::function<void(int done)>& progress);

/// Starts one new match on a server at two open sessions. Any further seats must move by themselves.
using Pairing = std::function<Result<>(table::Session& near, table::Session& far)>;

/// As timeLatency, but from the hand leaving the near table until the packet that lights its move has come to the far
/// table's LEDs. The camera's frames are taken to come 30 a second, and the hand to leave midway between two.
Result<Latency> timeRemoteLatency(const rules::GamePtr& game, int moves, std::uint64_t seed, const Pairing& pair,
                                  const std::function<void(int done)>& progress);

} // namespace tafla::trial
