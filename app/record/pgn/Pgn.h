// PGN, and PDN, which is the same but for its moves and a few tags.
#pragma once

#include "record/Builder.h"
#include "record/Collection.h"

namespace tafla::record::pgn {

/// Stops after `most` games.
std::vector<Collection::Entry> split(std::string_view text, bool draughts, std::size_t most);

/// `usual` is the game that is tried first if the tags name none; empty for chess or checkers.
Reading read(Passage passage, bool draughts, std::string_view usual);
Summary summarise(std::string_view text, bool draughts, std::string_view usual);
/// For a game whose tags leave two sets of rules open: the one under which alone it can be read. Else empty.
std::string onlyFittingGame(Passage passage, bool draughts);

/// Why the format cannot hold the record; empty if it can.
Message obstacle(const Record& record, bool draughts);
Result<std::string> write(const Record& record, bool draughts);

/// Without what other programs add to a FEN: EPD's operations, Chess960's rooks, lidraughts's counters.
std::string tidyPosition(std::string text, bool draughts);
/// The tag that names each seat's player.
std::string_view playerTag(std::string_view game, int seat);

} // namespace tafla::record::pgn
