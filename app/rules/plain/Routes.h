// Where a piece can get to, found by walking one step at a time.
#pragma once

#include "rules/plain/Evaluator.h"

namespace tafla::rules {

struct Route {
    Site to;
    SiteSet over;
    SiteSet waypoints; ///< Where legs before the last ended.
    int steps = 0;
};

/// What a walk may overlook, to find out why a move is refused.
enum class Leniency : std::uint8_t { None, AnyTarget, AnyTargetAndPath };

/// Nearest first. The evaluator's moment must have `from` set.
std::vector<Route> routesFrom(const Program& program, const Evaluator& evaluator, const Rule& rule,
                              const Variant& variant, Site from, Leniency leniency = Leniency::None);

/// The site for each of a number of pieces. Empty if the way ends first.
std::vector<Site> pitsFrom(const Evaluator& evaluator, const Leg& leg, Site from, int pieces);

} // namespace tafla::rules
