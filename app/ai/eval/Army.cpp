// The features of a battle that change as pieces are lost: shelter, free runners, and finishing off a beaten side.
#include "ai/eval/Gauge.h"

#include <algorithm>
#include <numeric>

namespace tafla::ai {
namespace {

class RoyalGauge final : public GaugeOf<RoyalGauge> {
public:
    explicit RoyalGauge(Model& model) : m_profile(*model.profile())
    {
        // A royal piece that has somewhere to go cannot stay at home.
        const bool stays = (m_profile.aims.royals & m_profile.runners) == 0;
        m_shelter = model.offer("shelter", Feature::Group::Safety, Message("ai", "Shelter"),
                                Message("ai", "Keeps the piece that must not be lost near the rim and behind others, "
                                              "while the rival is strong."),
                                stays ? 160 : 0, 160);
        m_boldness = model.offer("boldness", Feature::Group::Control, Message("ai", "Boldness in the ending"),
                                 Message("ai", "Brings the piece that must not be lost to the middle, once the rival "
                                               "is weak."),
                                 stays ? 80 : 0, 80);
    }

    void measure(Look& look, Tally& tally) override
    {
        for (const Man& man : look.men()) {
            if (!m_profile.isRoyal(man.kind))
                continue;
            int shield = 0;
            for (const Ray& ray : m_profile.movement.surroundings(man.site)) {
                for (Kinds kinds = m_profile.runners; kinds != 0; kinds &= kinds - 1)
                    shield += hasBit(look.ofSeat(man.seat), ray.first)
                              && hasBit(look.ofKind(std::countr_zero(kinds)), ray.first);
            }
            const double nearness = m_profile.centrality[man.site];
            const double cover = 0.18 * std::min(shield, 3) * std::clamp(1 - 2.5 * nearness, 0.0, 0.7);
            tally.add(man.seat, m_shelter, look.danger(man.seat) * (cover - nearness));
            tally.add(man.seat, m_boldness, (1 - look.danger(man.seat)) * (nearness - 0.4));
        }
    }

private:
    const Profile& m_profile;
    Slot m_shelter;
    Slot m_boldness;
};

class FreeRunnerGauge final : public GaugeOf<FreeRunnerGauge> {
public:
    explicit FreeRunnerGauge(Model& model) : m_profile(*model.profile())
    {
        const double start = m_profile.hasRun(Goal::Prize::Win) ? 300 : m_profile.officersAtStart > 0 ? 170 : 50;
        m_slot = model.offer("free_runners", Feature::Group::Progress, Message("ai", "Free runners"),
                             Message("ai", "Advancing pieces that none of the rival's advancing pieces can stop. They "
                                           "count for more as they near their goal."),
                             start * m_profile.aims.materialSign, 150);
        auto gauntlets = std::make_shared<Gauntlets>(m_profile.runs.size());
        for (int seat = 0; seat < m_profile.seatCount; ++seat) {
            for (int kind = 0; kind < m_profile.kindCount; ++kind) {
                if (m_profile.run(seat, kind).exists())
                    (*gauntlets)[seat * m_profile.kindCount + kind] = gauntletsOf(seat, kind);
            }
        }
        m_gauntlets = std::move(gauntlets);
    }

    void measure(Look& look, Tally& tally) override
    {
        const int width = m_profile.layout.width;
        for (const Man& man : look.men()) {
            const Run& run = m_profile.run(man.seat, man.kind);
            if (!run.exists())
                continue;
            const std::uint64_t* gauntlet =
                &(*m_gauntlets)[man.seat * m_profile.kindCount + man.kind][man.site * width];
            std::uint64_t stoppers = 0;
            for (int word = 0; word < width; ++word)
                stoppers |= gauntlet[word] & look.ofKind(man.kind)[word] & ~look.ofSeat(man.seat)[word];
            if (stoppers != 0)
                continue;
            const bool canStep =
                std::ranges::any_of(m_profile.movement.rays(man.seat, man.kind, man.site),
                                    [&](const Ray& ray) { return ray.moves && !hasBit(look.occupied(), ray.first); });
            const double share = run.share(man.site);
            tally.add(man.seat, m_slot,
                      (0.04 + share * share) * (1.1 - 0.55 * look.danger(man.seat)) * (canStep ? 1 : 0.6));
        }
    }

private:
    /// By seat and kind, then a plane for each site.
    using Gauntlets = std::vector<std::vector<std::uint64_t>>;

    /// The sites on a runner's shortest ways, and those from which a rival of its kind attacks them.
    std::vector<std::uint64_t> gauntletsOf(int seat, int kind) const
    {
        const int width = m_profile.layout.width;
        std::vector<std::uint64_t> planes(static_cast<std::size_t>(m_profile.siteCount) * width);
        const auto insert = [&](int plane, int site) { planes[plane * width + site / 64] |= 1ULL << site % 64; };
        for (int other = 0; other < m_profile.seatCount; ++other) {
            for (int site = 0; m_profile.areRivals(seat, other) && site < m_profile.siteCount; ++site) {
                for (const Ray& ray : m_profile.movement.rays(other, kind, site)) {
                    if (ray.captures || m_profile.movement.capturesByHopping())
                        insert(ray.first, site);
                }
            }
        }
        const std::vector<int>& distance = m_profile.run(seat, kind).distance;
        std::vector<int> nearestFirst(m_profile.siteCount);
        std::iota(nearestFirst.begin(), nearestFirst.end(), 0);
        std::ranges::sort(nearestFirst, {}, [&](int site) { return distance[site]; });
        for (const int site : nearestFirst) {
            for (const Ray& ray : m_profile.movement.rays(seat, kind, site)) {
                if (!ray.moves || distance[ray.first] >= distance[site])
                    continue;
                insert(site, ray.first);
                for (int word = 0; word < width; ++word)
                    planes[site * width + word] |= planes[ray.first * width + word];
            }
        }
        return planes;
    }

    const Profile& m_profile;
    Slot m_slot;
    std::shared_ptr<const Gauntlets> m_gauntlets;
};

/// Without these, a side that is well ahead sees no reason to make any move rather than another.
class FinishGauge final : public GaugeOf<FinishGauge> {
public:
    explicit FinishGauge(Model& model) : m_profile(*model.profile())
    {
        const bool wanted = m_profile.aims.materialSign > 0;
        const bool hasRoyals = m_profile.aims.royals != 0;
        m_share = model.offer("share", Feature::Group::Pieces, Message("ai", "Share of the pieces"),
                              Message("ai", "A side's part of all that is on the board. It makes the side that is "
                                            "ahead want to exchange."),
                              wanted && !m_profile.aims.fills ? (hasRoyals ? 100 : 400) : 0, 300);
        if ((m_profile.officers | m_profile.aims.royals) != 0)
            m_hunt = model.offer("hunt", Feature::Group::Control, Message("ai", "Closing in"),
                                 Message("ai", "For a side that is well ahead in the ending: how near it has come to "
                                               "the rival, and how far it has driven it from the middle."),
                                 wanted ? 120 : 0, 120);
    }

    void measure(Look& look, Tally& tally) override
    {
        double total = Profile::leastWorth;
        for (int seat = 0; seat < m_profile.seatCount; ++seat)
            total += look.material(seat);
        for (int seat = 0; seat < m_profile.seatCount; ++seat) {
            tally.add(seat, m_share, look.material(seat) / total);
            for (int prey = 0; tally.wants(m_hunt) && prey < m_profile.seatCount; ++prey) {
                if (m_profile.areRivals(seat, prey) && look.material(seat) >= 1.3 * look.material(prey) + 40
                    && look.danger(seat) == 0 && look.menOf(prey).size() <= fewPieces)
                    tally.add(seat, m_hunt, closeness(look.menOf(seat), look.menOf(prey)));
            }
        }
    }

private:
    static constexpr std::size_t fewPieces = 7;

    double closeness(std::span<const Man> hunters, std::span<const Man> hunted) const
    {
        const auto isQuarry = [&](const Man& man) { return m_profile.aims.royals == 0 || m_profile.isRoyal(man.kind); };
        double gaps = 0;
        int count = 0;
        double exposure = 0;
        for (const Man& hunter : hunters) {
            if (m_profile.isRunner(hunter.kind))
                continue;
            double nearest = 1;
            for (const Man& quarry : hunted) {
                if (!isQuarry(quarry))
                    continue;
                const board::Point gap = m_profile.spots[hunter.site] - m_profile.spots[quarry.site];
                nearest = std::min(nearest, gap.x * gap.x + gap.y * gap.y);
                exposure = std::max(exposure, m_profile.centrality[quarry.site]);
            }
            // A piece with a long range is near wherever it stands.
            const int need = m_profile.movement.slides(hunter.kind) ? 1 : 4;
            gaps += need * std::sqrt(nearest);
            count += need;
        }
        return count == 0 ? 0 : 1 - gaps / count + (m_profile.aims.royals != 0 ? 1.5 : 0.3) * (1 - exposure);
    }

    const Profile& m_profile;
    Slot m_share;
    Slot m_hunt = noSlot;
};

} // namespace

void fitArmy(Model& model)
{
    const Profile& profile = *model.profile();
    if (!profile.isBattle)
        return;
    if (profile.aims.royals != 0)
        model.fit<RoyalGauge>();
    if (profile.runners != 0 && !profile.hasRun(Goal::Prize::Share))
        model.fit<FreeRunnerGauge>();
    model.fit<FinishGauge>();
}

} // namespace tafla::ai
