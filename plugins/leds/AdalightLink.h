// Adalight over a serial port.
#pragma once

#include "leds/Link.h"

#include <QSerialPort>

namespace tafla::leds {

class AdalightLink final : public Link {
public:
    AdalightLink(const QString& port, int baud, device::Listener& listener);
    ~AdalightLink() override;

    void reach() override;

private:
    void transmit(const QByteArray& pixels) override;
    void listen();
    void begin();
    void drained();
    void drop(Message why);
    Message whyNotOpen() const;

    std::string m_name; // As it is quoted in messages.
    QSerialPort m_port;
    QByteArray m_heard; // The last few bytes, since a greeting may come in pieces.
    std::chrono::milliseconds m_frameTime{};
    QTimer m_greeting; // Runs while the controller may still be starting.
    QTimer m_stall;    // Runs while the system has not taken all of a frame.
    QTimer m_pace;     // Runs while a frame is on the wire or being latched.
};

} // namespace tafla::leds
