// Readings of a board, written as text.
#pragma once

#include "base/Text.h"
#include "rules/Load.h"
#include "support/Results.h"
#include "table/Glimpse.h"

namespace tafla::test {

inline const rules::GamePtr& frameGame()
{
    static const rules::GamePtr game = must(rules::openGame("connect-four"));
    return game;
}

/// Words such as `d1=1`, on a board that is otherwise surely empty. `d1=1?` is likely but doubtful, `d1=1??` is
/// less likely than empty, and `d1=#` is covered.
inline device::Reading readingOf(std::string_view pieces, const rules::GamePtr& game = frameGame())
{
    device::Reading reading{.sites = std::vector<device::SiteReading>(game->board().siteCount()), .settled = true};
    for (int cell = 0; cell < game->board().cellCount(); ++cell)
        reading.sites[cell].likelihoods = {1, 0, 0};
    for (const std::string_view word : base::split(pieces)) {
        const std::size_t equals = word.find('=');
        device::SiteReading& site = reading.sites.at(game->board().find(word.substr(0, equals)).index());
        if (word[equals + 1] == '#') {
            site.hidden = 1;
            continue;
        }
        const float likelihood = word.ends_with("??") ? 0.4F : word.ends_with('?') ? 0.7F : 1;
        site.likelihoods[0] = 1 - likelihood;
        site.likelihoods.at(word[equals + 1] - '0') = likelihood;
    }
    return reading;
}

inline table::Glimpse glimpseOf(std::string_view pieces, const rules::GamePtr& game = frameGame())
{
    return {readingOf(pieces, game).sites};
}

inline board::Site cell(std::string_view name)
{
    return frameGame()->board().find(name);
}

/// In alphabetical order.
inline std::string namesOf(const std::vector<board::Site>& sites)
{
    std::vector<std::string> names(sites.size());
    std::ranges::transform(sites, names.begin(), [](board::Site site) { return frameGame()->board()[site].name; });
    std::ranges::sort(names);
    return base::joined(names, " ");
}

} // namespace tafla::test
