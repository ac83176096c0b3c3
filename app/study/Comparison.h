// Playtests of several versions of a game, side by side.
#pragma once

#include "study/Playtest.h"

namespace tafla::study {

constexpr std::size_t mostVersions = 24;

struct Version {
    std::string label;
    rules::Cursor start;
};

struct Comparison {
    struct Row {
        Figure first;                               ///< For its id and label.
        std::vector<std::optional<Figure>> figures; ///< By version.
    };

    std::vector<std::string> labels; ///< By version. Those that were not reached before a stop are left out.
    std::vector<Report> reports;
    std::vector<Finding> findings; ///< About the differences from the first version.

    std::vector<Row> table() const;
};

/// A version for each value of an option, from the game's usual start. `values` is as in "5,7,9", "3..6" or
/// "0.5..8.5:2", whose last number is the step; empty for both values of a switch.
Result<std::vector<Version>> sweep(const rules::Game& game, const std::string& option, std::string_view values);

/// Every version gets the same opponents, limits and seed. They share the plan's patience.
Result<Comparison> compare(std::span<const Version> versions, const PlaytestPlan& plan, const Job& job);

} // namespace tafla::study
