// What the table has agreed to stand on each site, which is what a reader can learn from.
#pragma once

#include "device/Device.h"

namespace tafla::vision {

struct Agreed {
    device::Look look = device::emptyLook;
    int count = 0;
    bool justMoved = false; ///< The last move changed the site.

    bool operator==(const Agreed&) const = default;
};

/// By site. None for a site where something is still to be done.
using Agreement = std::vector<std::optional<Agreed>>;

/// Empty while a move is half made or anything is wrong, and without a scene.
Agreement agreementIn(const device::Setup& setup, const device::Scene* scene);

/// Whether a cell that was read with this likelihood for the agreed look makes a good example of it. One that is in
/// doubt may be the beginning of the next move, unless the last move accounts for it.
inline bool isWorthLearning(const Agreed& agreed, float likelihood)
{
    return likelihood > (agreed.justMoved ? 0.1F : 0.6F);
}

} // namespace tafla::vision
