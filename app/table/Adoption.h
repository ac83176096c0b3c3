// Takes up a game that already stands on the table: which position is this, and whose turn?
#pragma once

#include "rules/Game.h"
#include "table/Complaint.h"
#include "table/Glimpse.h"
#include "table/LookMap.h"

namespace tafla::table {

/// Where pieces are only ever added, the rules check the reading: a doubtful piece that no move could have put there
/// is left out, and a sure one is complained about.
tl::expected<rules::State, Complaint> adoptPosition(const rules::GamePtr& game, const LookMap& looks,
                                                    const Glimpse& glimpse);

} // namespace tafla::table
