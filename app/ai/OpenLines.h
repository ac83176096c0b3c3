// How near each seat is to filling a winning line.
#pragma once

#include "ai/Score.h"
#include "base/Limits.h"
#include "rules/Game.h"

#include <span>

namespace tafla::ai {

/// A line is open to a seat while it holds only that seat's pieces. Neighbouring positions of a search differ in a
/// few sites, so only the lines through those are counted again.
class OpenLines {
public:
    explicit OpenLines(const rules::Game& game);

    /// `tops` is the top piece of every site.
    void update(std::span<const board::Piece> tops);
    Score worth(board::Seat seat) const { return m_worth[seat.index()]; }

private:
    struct Line {
        int length = 0;
        int filled = 0;
        std::array<int, base::limits::seats> owned{};
        board::Seat holder; // Who it is open to, if it is neither empty nor blocked.
        Score worth = 0;    // To the holder.
    };

    static void count(Line& line, board::Piece piece, int change);
    void reassess(Line& line);

    int m_seatCount;
    std::vector<Line> m_lines;
    std::vector<std::vector<int>> m_linesThrough; // By site.
    std::vector<board::Piece> m_counted;          // By site.
    std::array<Score, base::limits::seats> m_worth{};
};

} // namespace tafla::ai
