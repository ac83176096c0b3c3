// The bytes that a DGT board understands and sends.
#pragma once

#include <QByteArray>

#include <array>
#include <cstdint>
#include <vector>

namespace tafla::dgt {

constexpr int baud = 9600;
constexpr int side = 8;
constexpr int squareCount = side * side;

/// No other byte is ever sent: some would put the board into its boot loader, or alter what it has stored.
enum class Command : char { Stop = 0x40, Dump = 0x42, Updates = 0x44, SerialNumber = 0x45, Version = 0x4D };

enum class Report : std::uint8_t { Dump = 0x86, Update = 0x8E, SerialNumber = 0x91, Version = 0x93 };

/// What stands on a square: 1 to 6 are White's pieces in the order of `typeNames`, and 7 to 12 are Black's.
using Code = std::uint8_t;
inline constexpr std::array typeNames{"pawn", "rook", "knight", "bishop", "king", "queen"};
constexpr Code noPiece = 0;
constexpr Code whiteKing = 5;
constexpr Code blackKing = 11;
constexpr Code drawMarker = 13;
constexpr Code whiteWinsMarker = 14;
constexpr Code blackWinsMarker = 15;

/// From a8 to h1, when the connector is at White's left.
using Squares = std::array<Code, squareCount>;

/// The square under a cell of the game, which is numbered likewise but lies turned clockwise on the board.
int squareUnder(int cell, int quarterTurns);

struct Packet {
    Report report = Report::Dump; ///< It may be one that is not listed.
    QByteArray body;
};

QByteArray encode(const Packet& packet);

/// Finds the packets in a stream, beginning afresh at each byte that has its top bit set.
class Decoder {
public:
    struct Heard {
        std::vector<Packet> packets; ///< Those of a listed kind have been checked.
        bool damaged = false;        ///< Something else came before them, so a packet may be missing.
    };

    Heard hear(const QByteArray& bytes);

private:
    QByteArray m_begun;
};

} // namespace tafla::dgt
