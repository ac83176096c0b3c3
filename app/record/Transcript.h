// Othello transcripts: a game a line, as in f5d6c3d3.
#pragma once

#include "record/Builder.h"
#include "record/Collection.h"

namespace tafla::record::transcript {

/// Whether a line begins as a game of Reversi does.
bool opensGame(std::string_view line);
/// Stops after `most` games.
std::vector<Collection::Entry> split(std::string_view text, std::size_t most);
Reading read(Passage passage);

/// Why the format cannot hold the record; empty if it can.
Message obstacle(const Record& record);
std::string write(const Record& record);

} // namespace tafla::record::transcript
