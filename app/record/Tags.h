// The tags whose values each family of formats words in its own way.
#pragma once

#include "record/Record.h"

namespace tafla::record {

/// What the Result tag says, in any format's words. Not `over` if it says nothing, or names a seat that is not there.
rules::Outcome statedOutcome(const Record& record);
/// The Result tag, or else what the moves and clocks say, as PGN has it: `1-0` if seat 1 has won.
std::string pgnResult(const Record& record);
/// Likewise for SGF: `B+`. Empty if there is none.
std::string sgfResult(const Record& record);
/// The Date tag, or else the day on which the match began. A date in either standard's form gets this separator.
std::string dateOf(const Record& record, char separator);

} // namespace tafla::record
