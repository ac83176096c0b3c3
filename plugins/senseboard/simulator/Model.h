// A Sense Board's own side of the protocol.
#pragma once

#include "senseboard/Protocol.h"

namespace tafla::senseboard {

class Model {
public:
    /// It has room for this many changes between two polls.
    static constexpr std::size_t mostChanges = 32;

    /// Gives the answers.
    QByteArray hear(const QByteArray& bytes);
    void set(int cell, const Token& token);
    /// As after a dip in the power. Gives the half of an answer that got out.
    QByteArray restart();

    const Token& at(int cell) const { return m_tokens[cell]; }

private:
    QByteArray dump(std::uint8_t number) const;

    Decoder m_decoder;
    Tokens m_tokens;
    std::vector<Change> m_changes;
    bool m_forgotten = true;
};

} // namespace tafla::senseboard
