// SGF, with Pentobi's dialect for Blokus.
#pragma once

#include "record/Builder.h"
#include "record/Collection.h"

namespace tafla::record::sgf {

/// Stops after `most` games.
std::vector<Collection::Entry> split(std::string_view text, std::size_t most);
Reading read(Passage passage);
Summary summarise(std::string_view text);

/// Why the format cannot hold the record; empty if it can.
Message obstacle(const Record& record, bool blokus);
Result<std::string> write(const Record& record);

} // namespace tafla::record::sgf
