// A machine that picks pieces up and puts them down. The host says which, one at a time, and checks the result.
#pragma once

#include "board/Steps.h"

#include <QObject>

#include <functional>

namespace tafla::device {

/// One piece's journey, which ends with the machine clear of the board. With no piece, it only gets clear.
struct Carry {
    board::Piece piece;
    board::Site from;     ///< With none, the piece comes from its supply.
    board::Site to;       ///< With none, it is discarded.
    int fromLevel = 0;    ///< How many pieces lie under it before,
    int toLevel = 0;      ///< and afterwards.
    int tallestPile = 0;  ///< What has to be cleared on the way.
    bool isRetry = false; ///< The last carry was this one, and was seen to have moved nothing.

    bool operator==(const Carry&) const = default;
};

struct MoverNews {
    enum class Kind : std::uint8_t {
        // Each carry is answered by exactly one of these four.
        Done,        ///< It went through the motions, which does not prove that the piece came along.
        Interrupted, ///< It is not known how far it got. The machine never takes it up again by itself.
        Refused,     ///< Nothing has moved, as when a site is out of reach.
        Empty,       ///< Nothing has moved, because the supply is used up.

        Ready,     ///< It can take a carry.
        Away,      ///< It cannot until it is Ready again.
        Stopped,   ///< By its own button or an alarm. It stays so until `resume`.
        Confirmed, ///< Its confirm button was pressed.
    };

    Kind kind = Kind::Done;
    Message detail; ///< Whole sentences, or empty.
};

/// A device with the ability `mover`. The functions that it is given may be called from any thread.
class Mover {
public:
    virtual ~Mover() = default;

    /// Comes first. If the machine is Ready, Away or Stopped already, that is told at once.
    virtual void reportTo(std::function<void(const MoverNews&)> listener) = 0;
    /// Only once the one before has been answered. While the machine is stopped, it waits.
    virtual void carry(const Carry& carry) = 0;
    /// At once, keeping hold of any piece. Destroying the device stops it too.
    virtual void stop() = 0;
    virtual void resume() = 0;
    /// The carry under way is no longer wanted: a held piece is discarded, and the answer is Interrupted. A stop holds.
    virtual void abandon() = 0;
    /// A person says that the supply that was asked for is full.
    virtual void refilled() = 0;
};

/// A Simulated device that `simulates` an `arm`, and moves the pieces of the virtual table.
class SimulatedMover {
public:
    virtual ~SimulatedMover() = default;

    /// `moved` is told of each piece that leaves a site or arrives on one. Simulated::arrange then has the result.
    virtual void handlePiecesBy(std::function<void(const board::Transfer&)> moved) = 0;
    /// The simulated person fills the supplies.
    virtual void refill() = 0;
};

} // namespace tafla::device

Q_DECLARE_INTERFACE(tafla::device::Mover, "org.tafla.Mover/1")
Q_DECLARE_INTERFACE(tafla::device::SimulatedMover, "org.tafla.SimulatedMover/1")
