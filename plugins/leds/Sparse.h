// The computer's side of the sparse protocol's bytes: what to send for a change, and what the replies say.
#pragma once

#include <QByteArray>

#include <vector>

namespace tafla::leds {

struct SparseMessage {
    std::uint8_t flags = 0;
    int leds = 0;
    QByteArray payload;

    QByteArray framed(std::uint8_t sequence) const;
};

/// From one frame of red, green and blue bytes to another, in as few bytes as it can; only the last message latches.
/// With no frame `before`, everything is sent. With no change, the one message is a keep-alive.
std::vector<SparseMessage> sparseMessages(const QByteArray& before, const QByteArray& after);

struct SparseReply {
    bool greets = false; ///< Otherwise it acknowledges.
    int value = 0;       ///< The version in a greeting, else the sequence number.
    int capacity = 0;
};

/// Finds replies in bytes that come in any pieces.
class ReplyReader {
public:
    struct Found {
        std::vector<SparseReply> replies;
        QByteArray noise;
    };

    Found read(const QByteArray& bytes);

private:
    QByteArray m_rest;
};

} // namespace tafla::leds
