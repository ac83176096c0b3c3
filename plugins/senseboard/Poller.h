// Keeps a copy of what lies on a Sense Board, by asking it one question at a time.
#pragma once

#include "device/Device.h"
#include "senseboard/Protocol.h"
#include "serial/Line.h"

namespace tafla::senseboard {

/// The board forgets the changes that it has sent. So whenever an answer may have been lost, all cells are asked for.
class Poller : public QObject {
    Q_OBJECT

public:
    Poller();

    /// The line has been opened, and outlives this.
    void start(serial::Line& line);
    void stop();
    void hear(const QByteArray& bytes);

    /// Null while they are not known.
    const Tokens* tokens() const { return m_known ? &m_tokens : nullptr; }
    /// How often a dump has had to make up for a lost answer.
    int recoveries() const { return m_recoveries; }

signals:
    /// For each change, in the order of the hands, and for each dump.
    void changed();
    void troubled(const tafla::device::Status& status);

private:
    void ask();
    void take(const Packet& packet);
    void takeDump(const QByteArray& body);
    void recover(const Message& why);
    void giveUpWaiting();

    serial::Line* m_line = nullptr;
    Decoder m_decoder;
    Tokens m_tokens;
    bool m_known = false;
    std::uint8_t m_number = 0;
    QTimer m_nextPoll;
    QTimer m_deadline; // Runs while a question is open.
    int m_unanswered = 0;
    int m_recoveries = 0;
};

} // namespace tafla::senseboard
