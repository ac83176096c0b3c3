// Says what went wrong on a table that no legal move explains.
#pragma once

#include "table/Complaint.h"
#include "table/Prospects.h"
#include "table/Wording.h"

namespace tafla::table {

struct Symptoms {
    /// What has changed on the table and should not have. There is at least one.
    std::vector<Difference> faults;
    /// What the table had asked for and has not yet got. `is` is how the site looked then.
    std::vector<Difference> owed;
};

/// Nothing, if this is a legal move that is only half made.
std::optional<Complaint> diagnose(const Symptoms& symptoms, Prospects& prospects, const LookMap& looks);

} // namespace tafla::table
