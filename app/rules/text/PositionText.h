// Positions as text: Tafla's own form for any game, and FEN or PDN where a game asks for it.
#pragma once

#include "rules/program/Program.h"

namespace tafla::rules {

std::string writePosition(const Program& program, const Snapshot& snapshot);
/// The plain form with every supply and counter, so that it means the same after the game's start has changed.
std::string writeWholePosition(const Program& program, const Snapshot& snapshot);
/// The plain form is accepted in every game.
Result<Snapshot> readPosition(const Program& program, const board::Board& board, std::string_view text);

/// Refuses piles and pieces that this game cannot have.
Result<> checkPiles(const Program& program, const Snapshot& snapshot);

/// The start with other pieces and another seat to move. What they do not tell is guessed from them.
Snapshot snapshotWith(const Program& program, std::vector<board::Pile> piles, int seat);

/// Nothing, if the game or the position has more to it than the form can hold.
std::optional<std::string> writeFen(const Program& program, const Snapshot& snapshot);
std::optional<std::string> writePdnFen(const Program& program, const Snapshot& snapshot);
Result<Snapshot> readFen(const Program& program, const board::Board& board, std::string_view text);
Result<Snapshot> readPdnFen(const Program& program, const board::Board& board, std::string_view text);

} // namespace tafla::rules
