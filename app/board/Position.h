// What one seat may see of a game at one moment. Screens, devices and clients get nothing else.
#pragma once

#include "board/Board.h"
#include "board/Piece.h"

namespace tafla::board {

/// The pieces on one site, bottom first. Equal neighbours are one run, so a heap of 48 seeds stays small.
class Pile {
public:
    struct Run {
        Piece piece;
        int count = 1;

        bool operator==(const Run&) const = default;
    };

    Pile() = default;
    explicit Pile(Piece piece, int count = 1) { push(piece, count); }

    bool empty() const { return m_runs.empty(); }
    int size() const;
    int count(Piece piece) const;
    /// No piece, if the pile is empty.
    Piece top() const { return empty() ? Piece() : m_runs.back().piece; }
    const std::vector<Run>& runs() const { return m_runs; }

    void push(Piece piece, int count = 1);
    /// Takes out the uppermost such piece. False if there is none.
    bool remove(Piece piece);

    bool operator==(const Pile&) const = default;

private:
    std::vector<Run> m_runs;
};

struct Counter {
    std::string name;
    Seat seat; ///< Nobody, for a counter of the whole game.
    int value = 0;
    bool shown = true; ///< False for book-keeping that players have no use for.

    bool operator==(const Counter&) const = default;
};

struct Position {
    std::vector<Pile> piles; ///< By site, supplies and hands included.
    std::vector<Counter> counters;
    std::vector<int> dice; ///< The faces rolled for the move that is due, if any.
    Seat toMove;           ///< Whose turn it is, also while its dice are still to be rolled.

    const Pile& operator[](Site site) const { return piles[site.index()]; }
    Pile& operator[](Site site) { return piles[site.index()]; }
    bool operator==(const Position&) const = default;
};

/// A square board as text, top row first: a dot for an empty cell or a hole, else the seat number of the top piece's
/// owner, which is 0 for a neutral piece. Empty for other boards.
std::vector<std::string> ownerRows(const Board& board, const Position& position);

} // namespace tafla::board
