// Adalight over a serial port.
#pragma once

#include "leds/Link.h"
#include "serial/Line.h"

namespace tafla::leds {

class AdalightLink final : public Link {
public:
    /// Borrows the line, which is still to be opened.
    AdalightLink(serial::Line& line, device::Listener& listener);

private:
    void transmit(const QByteArray& pixels) override;
    void listen(const QByteArray& bytes);
    void begin();
    void sendAgain(Message why);

    serial::Line& m_line;
    QByteArray m_heard; // The start of a greeting, which may come in pieces.
    bool m_hasSent = false;
    bool m_toldOfNoise = false;
    std::chrono::milliseconds m_frameTime{};
    QTimer m_greeting; // Runs while the controller may still be starting.
    QTimer m_pace;     // Runs while a frame is on the wire or being latched.
};

} // namespace tafla::leds
