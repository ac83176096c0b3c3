// The tags whose values each family of formats words in its own way.
#pragma once

#include "record/Record.h"

namespace tafla::record {

/// As statedOutcome, from the tag's value.
rules::Outcome outcomeInWords(std::string_view result, std::string_view game);
/// The Result tag, or else what the moves and clocks say, as PGN has it: `1-0` if seat 1 has won.
std::string pgnResult(const Record& record);
/// Likewise for SGF: `B+`. Empty if there is none.
std::string sgfResult(const Record& record);
/// The Date tag, or else the day on which the match began. A date in either standard's form gets this separator.
std::string dateOf(const Record& record, char separator);

} // namespace tafla::record
