// Chooses a game's gauges.
#include "ai/eval/Gauge.h"

#include <algorithm>
#include <numeric>

namespace tafla::ai {

Model::Model(const rules::Game& game) : m_game(game)
{
    if (const auto* blocks = dynamic_cast<const rules::BlockGame*>(&game)) {
        m_profile = std::make_unique<Profile>(*blocks);
        for (const auto fitSome : {fitPlacement, fitReach, fitArmy, fitLines, fitPaths, fitGround})
            fitSome(*this);
    }
    fitNumbers(*this);

    m_listed.resize(m_features.size());
    std::iota(m_listed.begin(), m_listed.end(), 0);
    std::ranges::stable_sort(m_listed, {}, [&](Slot slot) { return m_features[slot].group; });
}

Slot Model::offer(std::string id, Feature::Group group, Message title, Message help, double start, double usual)
{
    const double range = 3 * std::max(usual, std::abs(start));
    // Adding 0 turns -0 into 0.
    m_features.push_back({std::move(id), group, std::move(title), std::move(help), start + 0.0, -range, range});
    return static_cast<Slot>(m_features.size()) - 1;
}

} // namespace tafla::ai
