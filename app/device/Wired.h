// What can go wrong on the cable of a simulated device, for tests and for trying a table out.
#pragma once

#include <QObject>

namespace tafla::device {

enum class Fault : std::uint8_t {
    None,      ///< Ends either of the next two.
    Unplugged, ///< The port is gone, and the device comes back as after a power cut.
    Silent,    ///< The port stays, but nothing passes either way.
    Garbage,   ///< One burst of noise reaches the host.
    Reset,     ///< The device restarts once, whatever it was in the middle of.
};

/// A simulator with the ability `wired`.
class Wired {
public:
    virtual ~Wired() = default;

    virtual void suffer(Fault fault) = 0;
};

} // namespace tafla::device

Q_DECLARE_INTERFACE(tafla::device::Wired, "org.tafla.Wired/1")
