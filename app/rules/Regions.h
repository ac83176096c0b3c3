// The regions that a game file names. A loaded game has them folded into its rules, nameless.
#pragma once

#include "board/SiteSet.h"
#include "rules/Game.h"

namespace tafla::rules {

struct NamedRegion {
    std::string name;
    std::vector<board::SiteSet> bySeat;
};

/// In the order of the file, which is read again for them.
std::vector<NamedRegion> regionsOf(const Description& description);

} // namespace tafla::rules
