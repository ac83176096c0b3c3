// A simulated machine: its controller and its mechanics, with neither clock nor port.
#pragma once

#include "arm/Spot.h"

#include <QByteArray>

#include <utility>

namespace tafla::arm {

class Model {
public:
    enum class Button : std::uint8_t { Stop, Confirm };

    virtual ~Model() = default;

    /// As after a power cut: the magnet lets go, and the machine stays where it is.
    virtual void switchOff() = 0;
    /// Only after `switchOff`.
    virtual void boot() = 0;
    virtual void receive(const QByteArray& bytes) = 0;
    /// A millisecond passes.
    virtual void tick() = 0;
    /// For a tenth of a second.
    virtual void press(Button button) = 0;

    virtual bool isBusy() const = 0;
    virtual bool magnet() const = 0;
    /// Where the magnet is, as the bench has its spots.
    virtual Spot tip() const = 0;
    /// The bench's spot that is the machine's own origin.
    virtual Spot origin() const = 0;

    void write(const char* bytes, qsizetype count) { m_said.append(bytes, count); }
    QByteArray takeSaid() { return std::exchange(m_said, {}); }

private:
    QByteArray m_said;
};

} // namespace tafla::arm
