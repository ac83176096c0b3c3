// Reads the short algebraic notation of chess-like games: Nf3, exd5, e8=Q, O-O.
#pragma once

#include "rules/plain/Interpreter.h"

namespace tafla::rules {

/// As much of a move as the notation can tell.
struct SanMove {
    char letter = 0;
    Site from;
    Site to;
    char promotion = 0;

    /// Positive to the right.
    double cellsAcross(const Program& program) const;
};

struct San {
    enum class Castling : std::uint8_t { None, Short, Long };

    Castling castling = Castling::None;
    char letter = 'P';
    std::string_view origin; ///< A column, a row, both or neither.
    Site to;
    char promotion = 0;

    bool fits(const Program& program, const SanMove& move) const;
};

std::optional<San> parseSan(const board::Board& board, std::string_view text);
/// The letters of a site's name, before its row's digits.
std::string_view columnName(std::string_view site);

/// Indices of the legal moves that the text can mean.
std::vector<std::size_t> matchSan(const Program& program, const board::Board& board, const Snapshot& snapshot,
                                  const std::vector<Play>& legal, std::string_view text);

/// Why no legal move matches. Empty if the text is not such notation at all.
Message explainSan(const Program& program, const board::Board& board, const Interpreter& interpreter,
                   const Snapshot& snapshot, std::string_view text);

} // namespace tafla::rules
