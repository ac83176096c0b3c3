// The bytes between Tafla and a Sense Board. They are Tafla's own, and docs/boards.md is their specification.
#pragma once

#include "sensing/Overlay.h"

#include <QByteArray>

namespace tafla::senseboard {

constexpr int baud = 115200;
constexpr int protocolVersion = 1;
constexpr int highestDial = 999;

struct Token {
    std::uint64_t tag = 0; ///< 40 bits; 0 for no token.
    std::optional<int> dial;

    bool operator==(const Token&) const = default;
};

/// By cell.
using Tokens = std::array<Token, sensing::senseBoard.cellCount()>;

/// As it is stored and shown: ten hexadecimal digits.
QString tagText(std::uint64_t tag);

enum class Type : char {
    Poll = 'P',
    AskDump = 'D',
    Changes = 'p',
    Dump = 'd',
    Forgotten = 'f', ///< The board has restarted, or has had more changes than it can keep.
};

struct Packet {
    Type type = Type::Poll;
    std::uint8_t number = 0; ///< An answer has that of its question.
    QByteArray body;
};

struct Change {
    int cell = 0;
    Token token;
};

QByteArray encode(const Packet& packet);
QByteArray encode(const std::vector<Change>& changes);
/// Nothing, if any is cut short or out of range.
std::optional<std::vector<Change>> decodeChanges(const QByteArray& body);
/// What a dump begins with: the protocol's version, and the board's columns and rows.
QByteArray dumpHeader();

class Decoder {
public:
    struct Heard {
        std::vector<Packet> packets;
        bool damaged = false; ///< Something else came too.
    };

    Heard hear(const QByteArray& bytes);

private:
    QByteArray m_frame;
    bool m_escaped = false;
};

} // namespace tafla::senseboard
