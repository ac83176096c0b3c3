#include "ai/Features.h"

#include "ai/Evaluator.h"
#include "ai/eval/Gauge.h"

#include <algorithm>
#include <mutex>

namespace tafla::ai {
namespace {

/// Fitted to self-play. docs/performance.md says how well the chances then come true.
double clearLeadIn(const Profile* profile)
{
    // Where one piece getting through or one short line ends the game, less of a lead is enough.
    const bool isSudden =
        profile
        && ((profile->isBattle && profile->hasRun(Goal::Prize::Win))
            || (profile->aims.linesEndGame && !profile->aims.lines.empty() && profile->aims.lines.front().size() <= 4));
    return isSudden ? 120 : 200;
}

} // namespace

Message titleOf(Feature::Group group)
{
    switch (group) {
    case Feature::Group::Pieces: return Message("ai", "Pieces");
    case Feature::Group::Mobility: return Message("ai", "Mobility");
    case Feature::Group::Control: return Message("ai", "Control");
    case Feature::Group::Safety: return Message("ai", "Safety");
    case Feature::Group::Lines: return Message("ai", "Open lines");
    case Feature::Group::Connection: return Message("ai", "Connection");
    case Feature::Group::Progress: return Message("ai", "Progress");
    case Feature::Group::Scores: break;
    }
    return Message("ai", "Score");
}

std::shared_ptr<const Features> Features::of(const rules::GamePtr& game)
{
    using Known = std::pair<std::weak_ptr<const rules::Game>, std::shared_ptr<const Features>>;
    static std::mutex mutex;
    static std::vector<Known> known;

    const std::scoped_lock lock(mutex);
    std::erase_if(known, [](const Known& each) { return each.first.expired(); });
    auto found = std::ranges::find(known, game, [](const Known& each) { return each.first.lock(); });
    if (found == known.end())
        found = known.emplace(known.end(), game, std::make_shared<const Features>(game));
    // Features borrow their game, so whoever holds them must hold it too.
    return {std::make_shared<std::pair<rules::GamePtr, std::shared_ptr<const Features>>>(game, found->second),
            found->second.get()};
}

Features::Features(const rules::GamePtr& game)
    : m_model(std::make_unique<Model>(*game)), m_clearLead(clearLeadIn(m_model->profile()))
{
    for (const Slot slot : m_model->listed())
        m_list.push_back(m_model->features()[slot]);
}

Features::~Features() = default;

std::optional<std::size_t> Features::find(std::string_view id) const
{
    const auto found = std::ranges::find(m_list, id, &Feature::id);
    return found == m_list.end() ? std::nullopt : std::optional<std::size_t>(found - m_list.begin());
}

Weights Features::startingWeights() const
{
    Weights weights(m_list.size());
    std::ranges::transform(m_list, weights.begin(), &Feature::start);
    return weights;
}

Valuation Features::explain(const rules::Cursor& cursor, board::Seat seat, const Weights& weights) const
{
    return Evaluator(*this, weights).explain(cursor, seat);
}

double winningChance(double points, double clearLead)
{
    return 1 / (1 + std::pow(3, -points / clearLead));
}

} // namespace tafla::ai
