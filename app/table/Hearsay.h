// Following a referee in a game with hidden cards, whose moves cannot be replayed here.
#pragma once

#include "table/Referee.h"

namespace tafla::table {

/// Where a match is now, as against before.
enum class Hearsay : std::uint8_t { Same, Further, Elsewhere };

/// Makes the match as a ruling with a stand-in has it.
Result<Hearsay> takeHearsay(match::Match& match, const Ruling& ruling);

} // namespace tafla::table
