// The sparse protocol over a serial port: changes only, and one message in flight.
#pragma once

#include "leds/Link.h"
#include "leds/Sparse.h"
#include "serial/Line.h"

namespace tafla::leds {

class SparseLink final : public Link {
public:
    /// Borrows the line.
    SparseLink(serial::Line& line, device::Listener& listener);

    /// For a greeting that came before this link was made.
    void greeted(const SparseReply& greeting);

private:
    void transmit(const QByteArray& pixels) override;
    void listen(const QByteArray& bytes);
    void sendNext();
    void acknowledged();
    void timedOut();
    void forget();

    serial::Line& m_line;
    ReplyReader m_reader;
    int m_capacity = 0;
    int m_wanted = 0;                   // How many LEDs the last frame had.
    QByteArray m_base;                  // What the controller has once the queue is done. Empty if that is not known.
    std::vector<SparseMessage> m_queue; // The first is in flight.
    std::uint8_t m_sequence = 0;
    int m_unanswered = 0; // Time-outs in a row.
    QByteArray m_babble;  // The last bytes that came in place of a greeting.
    QTimer m_patience;    // Runs while a greeting or an acknowledgement is due.
};

} // namespace tafla::leds
