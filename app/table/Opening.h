// From a plan to a match that is ready to play: a new one, or the one in its journal.
#pragma once

#include "table/Session.h"

namespace tafla::table {

struct Opening {
    match::Match match;
    std::vector<std::shared_ptr<ai::Player>> players; ///< By seat.
    bool adopts = false;
};

/// A refusal leaves the journal's file as it was.
Result<Opening> openMatch(const rules::GamePtr& game, const Plan& plan, bool hasInput, const PlayerFactory& makePlayer);

} // namespace tafla::table
