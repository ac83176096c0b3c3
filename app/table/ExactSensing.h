// What a tracker can do beyond the usual on a table with an exact input: one that tells every kind of piece apart,
// counts without error and misses no move. Each of these does nothing unless the looks have been refined.
#pragma once

#include "table/Glimpse.h"
#include "table/Prospects.h"

namespace tafla::table {

/// A glimpse by any of the table's inputs, in the refined looks. Kinds that the input could not tell apart each get
/// the likelihood of them all, with a leaning to the one that was last `seen` there.
Glimpse sharpened(const Glimpse& glimpse, const LookMap& looks, const Looks& seen);

/// Whether some count is not yet as the prospect would leave it, as while dials are being turned one by one.
bool isStillCounting(const Glimpse& glimpse, const Prospect& prospect, const Prospects& prospects,
                     const LookMap& looks);

/// How many plies ago a physical seat was to move with the pieces standing just so; 0 if not lately.
int pliesRetracted(const Glimpse& glimpse, const Prospects& prospects, const LookMap& looks, const Seating& seating);

} // namespace tafla::table
