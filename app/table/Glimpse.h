// What an input senses while the board is at rest.
#pragma once

#include "device/Reading.h"

#include <limits>

namespace tafla::table {

/// From this likelihood on, the table believes an input even against the rules. Below it, the rules decide.
constexpr float sureLikelihood = 0.9F;

struct Glimpse {
    std::vector<device::SiteReading> sites; ///< By site.
    /// It has stayed so for long enough to complain about.
    bool lasting = true;
    /// For how many readings it has stayed so. A photograph has for good.
    int readings = std::numeric_limits<int>::max();

    bool senses(board::Site site) const { return site.index() < std::ssize(sites) && sites[site.index()].sensed(); }
    bool isCovered(board::Site site) const { return senses(site) && sites[site.index()].covered(); }
    bool sees(board::Site site) const { return senses(site) && !isCovered(site); }

    std::optional<int> count(board::Site site) const { return sees(site) ? sites[site.index()].count : std::nullopt; }

    // These are for a site that is seen.
    device::Look likeliest(board::Site site) const { return sites[site.index()].likeliest(); }
    float likelihood(board::Site site, device::Look look) const
    {
        const std::vector<float>& likelihoods = sites[site.index()].likelihoods;
        return look < std::ssize(likelihoods) ? likelihoods[look] : 0;
    }

    bool suggests(board::Site site, device::Look look) const { return sees(site) && likelihood(site, look) > 0.5F; }
    bool rulesOut(board::Site site, device::Look look) const
    {
        return sees(site) && likelihood(site, look) < 1 - sureLikelihood;
    }
};

} // namespace tafla::table
