// The features that depend only on which piece stands where, so that one table holds them all.
#include "ai/eval/Gauge.h"
#include "base/PieceName.h"
#include "rules/Regions.h"

#include <algorithm>

namespace tafla::ai {
namespace {

using Group = Feature::Group;

constexpr std::size_t mostRegions = 16;

class PlacementGauge final : public GaugeOf<PlacementGauge> {
public:
    explicit PlacementGauge(Model& model) : m_profile(*model.profile()), m_pieceSlots(m_profile.kindCount, noSlot)
    {
        offerPieces(model);
        if (!anybodyOwnsPieces())
            return;
        offerCentre(model);
        offerRegions(model);
        offerProgress(model);
        offerGuards(model);
        offerHavens(model);
    }

    void weigh(std::span<const double> weights) override
    {
        m_points.assign(tableSize(), 0);
        for (const Layer& layer : m_layers) {
            for (std::size_t entry = 0; weights[layer.slot] != 0 && entry < m_points.size(); ++entry)
                m_points[entry] += static_cast<float>(weights[layer.slot]) * (*layer.amounts)[entry];
        }
        for (std::size_t entry = 0; entry < m_points.size(); ++entry) {
            const Slot slot = m_pieceSlots[entry / m_profile.siteCount % m_profile.kindCount];
            m_points[entry] += slot == noSlot ? 0 : static_cast<float>(weights[slot]);
        }
    }

    void measure(Look& look, Tally& tally) override
    {
        if (m_profile.program.piles) {
            measurePiles(look, tally);
        } else {
            for (const Man& man : look.men())
                add(man, 1, tally);
        }
        for (int kind = 0; m_profile.layout.supplySlots > 0 && kind < m_profile.kindCount; ++kind) {
            const int first = m_profile.program.kinds[kind].supplySlot;
            for (int seat = 0; first >= 0 && seat < m_profile.seatCount; ++seat)
                tally.add(seat, m_pieceSlots[kind], rules::Layout::stored(look.words(), first + seat));
        }
    }

private:
    struct Layer {
        Slot slot;
        std::shared_ptr<const std::vector<float>> amounts; // By seat, kind and site.
    };

    std::size_t tableSize() const
    {
        return static_cast<std::size_t>(m_profile.seatCount) * m_profile.kindCount * m_profile.siteCount;
    }

    bool anybodyOwnsPieces() const { return !std::ranges::all_of(m_profile.program.kinds, &rules::PieceKind::neutral); }

    void add(const Man& man, int count, Tally& tally) const
    {
        const std::size_t entry = (man.seat * m_profile.kindCount + man.kind) * m_profile.siteCount + man.site;
        if (!tally.amounts) {
            tally.points[man.seat] += static_cast<double>(m_points[entry]) * count;
            return;
        }
        tally.add(man.seat, m_pieceSlots[man.kind], count);
        for (const Layer& layer : m_layers)
            tally.add(man.seat, layer.slot, static_cast<double>((*layer.amounts)[entry]) * count);
    }

    /// In a battle only the top of a pile fights. Elsewhere a pile is just several pieces in one place.
    void measurePiles(Look& look, Tally& tally) const
    {
        const rules::Layout& layout = m_profile.layout;
        const auto measurePile = [&](int site) {
            int level = 0;
            while (level < layout.depth && layout.run(look.words(), site, level).count > 0)
                ++level;
            int holder = -1;
            bool unbroken = true;
            while (level-- > 0) {
                const rules::PackedRun run = layout.run(look.words(), site, level);
                const bool isTop = holder < 0;
                holder = isTop ? run.owner : holder;
                unbroken &= run.owner == holder;
                const int active = !m_profile.isBattle ? run.count : isTop ? 1 : 0;
                if (run.owner != rules::neutralOwner && active > 0)
                    add({static_cast<std::uint16_t>(site), run.kind, run.owner}, active, tally);
                if (holder != rules::neutralOwner && (unbroken || run.owner != holder))
                    tally.add(holder, unbroken ? m_reserves : m_prisoners, run.count - active);
            }
        };
        forEachSite(layout.width, [&](int word) { return look.occupied()[word]; }, measurePile);
    }

    template <typename Amount>
    std::shared_ptr<const std::vector<float>> tabulate(const Amount& amount) const
    {
        std::vector<float> amounts;
        amounts.reserve(tableSize());
        for (int seat = 0; seat < m_profile.seatCount; ++seat) {
            for (int kind = 0; kind < m_profile.kindCount; ++kind) {
                for (int site = 0; site < m_profile.siteCount; ++site)
                    amounts.push_back(static_cast<float>(amount(seat, kind, site)));
            }
        }
        return std::make_shared<const std::vector<float>>(std::move(amounts));
    }

    void offerPieces(Model& model)
    {
        const Aims& aims = m_profile.aims;
        const bool changes = m_profile.isBattle || aims.fills || m_profile.hasRun(Goal::Prize::Promotion);
        const double factor = !m_profile.isBattle ? 0 : m_profile.program.hasScores() ? 0.5 : 1;
        for (int kind = 0; changes && kind < m_profile.kindCount; ++kind) {
            if (!holdsKind(m_profile.owned, kind) || (m_profile.isRoyal(kind) && aims.forbidsCheck))
                continue;
            const std::string& name = m_profile.program.kinds[kind].name;
            const double worth = m_profile.isRoyal(kind) ? 5 * Profile::leastWorth : m_profile.worth[kind];
            const Message said = base::pieceName(name, m_profile.program.kinds, &rules::PieceKind::name);
            m_pieceSlots[kind] =
                model.offer("piece." + name, Group::Pieces, Message("ai", "Value of a piece: %1").with(said),
                            Message("ai", "How many of these a side has, on the board or still to be placed."),
                            factor * aims.materialSign * worth, worth);
        }
        if (!m_profile.program.piles || !m_profile.isBattle)
            return;
        m_reserves = model.offer("reserves", Group::Pieces, Message("ai", "Reserves in piles"),
                                 Message("ai", "A side's pieces directly under its own top pieces."),
                                 110 * aims.materialSign, 100);
        m_prisoners =
            model.offer("prisoners", Group::Pieces, Message("ai", "Prisoners"),
                        Message("ai", "Other sides' pieces under a side's top pieces."), 10 * aims.materialSign, 50);
    }

    void offerCentre(Model& model)
    {
        const Aims& aims = m_profile.aims;
        const bool guided = aims.lineSign != 0 || aims.flips || (m_profile.runners != 0 && !m_profile.isBattle);
        const double start = guided ? 0 : aims.gathers ? 100 : m_profile.movement.movers() != 0 ? 50 : 15;
        const Slot slot = model.offer("centre", Group::Control, Message("ai", "Centre"),
                                      Message("ai", "How near the middle of the board a side's pieces stand. Those "
                                                    "with a short range count most."),
                                      start * aims.materialSign, 50);
        // Centred on a typical cell, so that it adds nothing to the value of having a piece.
        m_layers.push_back({slot, tabulate([&](int /*seat*/, int kind, int site) {
                                const double nearness = m_profile.centrality[site];
                                if (m_profile.isRoyal(kind))
                                    return 0.0;
                                if (m_profile.isRunner(kind))
                                    return (m_profile.officersAtStart > 0 ? 0.8 : 0.4) * (nearness * nearness - 0.2);
                                const double scope = std::max(m_profile.movement.scope(kind), 2.5);
                                return (nearness - 0.4) * (m_profile.movement.slides(kind) ? 2.5 / scope : 1.3);
                            })});
    }

    void offerRegions(Model& model)
    {
        std::vector<rules::NamedRegion> regions = rules::regionsOf(m_profile.game.description());
        regions.resize(std::min(regions.size(), mostRegions));
        for (const rules::NamedRegion& region : regions) {
            const Slot slot = model.offer("region." + region.name, Group::Control,
                                          Message("ai", "Region: %1").with(Message::fromGame(region.name)),
                                          Message("ai", "How many of a side's pieces stand in this region."), 0, 50);
            m_layers.push_back({slot, tabulate([&](int seat, int /*kind*/, int site) {
                                    return region.bySeat[seat].contains(board::Site(site));
                                })});
        }
    }

    double progressOf(const Run& run, int site) const
    {
        if (!run.exists())
            return 0;
        const double share = run.share(site);
        if (run.prize != Goal::Prize::Share)
            return run.prize == Goal::Prize::Win ? 0.3 * share + std::pow(share, 4) : share * share;
        const double steps = share * run.longest;
        const double arrived = run.goal.contains(board::Site(site)) ? 1 : 0;
        // What can be sent back is the more precious the further it has come.
        if (m_profile.movement.sendsBack() || m_profile.game.traits().chance)
            return steps * (1 + 0.3 * share) + arrived;
        // Otherwise stragglers come first, since those left behind have nothing to hop over; and so does the straight
        // way, where the others are.
        double away = 1;
        for (const board::Site target : run.goal) {
            if (run.distance[target.index()] == 0)
                away = std::min(away, distance(m_profile.spots[site], m_profile.spots[target.index()]));
        }
        return steps * (1 - 0.3 * share) + 0.3 * run.longest * (1 - away);
    }

    void offerProgress(Model& model)
    {
        if (m_profile.runners == 0)
            return;
        const bool shares = m_profile.hasRun(Goal::Prize::Share);
        const double start = shares                                ? (m_profile.game.traits().chance ? 15 : 30)
                             : !m_profile.hasRun(Goal::Prize::Win) ? 60 * m_profile.aims.materialSign
                             : m_profile.isBattle                  ? 120
                                                                   : 0; // The shortest way says it better.
        const Slot slot = model.offer(
            "progress", Group::Progress, Message("ai", "Progress"),
            Message("ai", "How far a side's pieces have come towards where they win, score or are promoted."), start,
            shares ? 30 : 100);
        m_layers.push_back({slot, tabulate([&](int seat, int kind, int site) {
                                return progressOf(m_profile.run(seat, kind), site);
                            })});
    }

    void offerGuards(Model& model)
    {
        if (m_profile.runners == 0 || !m_profile.isBattle || m_profile.officersAtStart > 0)
            return;
        const Slot slot = model.offer("guards", Group::Safety, Message("ai", "Home guard"),
                                      Message("ai", "Pieces that stay on the cells which a rival is trying to reach."),
                                      (m_profile.hasRun(Goal::Prize::Win) ? 30 : 12) * m_profile.aims.materialSign, 30);
        m_layers.push_back({slot, tabulate([&](int seat, int kind, int site) {
                                bool guards = false;
                                for (int other = 0; other < m_profile.seatCount; ++other)
                                    guards |= m_profile.areRivals(seat, other)
                                              && m_profile.run(other, kind).goal.contains(board::Site(site));
                                return guards;
                            })});
    }

    void offerHavens(Model& model)
    {
        if (!m_profile.movement.sendsBack())
            return;
        BySeat<board::SiteSet> visited;
        BySeat<board::SiteSet> exposed;
        for (int slot = 0; slot < std::ssize(m_profile.runs) * m_profile.siteCount; ++slot) {
            const int seat = slot / m_profile.siteCount / m_profile.kindCount;
            const int kind = slot / m_profile.siteCount % m_profile.kindCount;
            for (const Ray& ray : m_profile.movement.rays(seat, kind, slot % m_profile.siteCount)) {
                for (int other = 0; other < m_profile.seatCount; ++other) {
                    if (m_profile.areRivals(seat, other))
                        (ray.captures ? exposed : visited)[other].insert(board::Site(ray.first));
                }
            }
        }
        const Slot slot =
            model.offer("havens", Group::Safety, Message("ai", "Safe cells"),
                        Message("ai", "Pieces that stand in a rival's way where they cannot be sent back."), 60, 60);
        m_layers.push_back({slot, tabulate([&](int seat, int /*kind*/, int site) {
                                return visited[seat].contains(board::Site(site))
                                       && !exposed[seat].contains(board::Site(site));
                            })});
    }

    const Profile& m_profile;
    std::vector<Slot> m_pieceSlots; // By kind.
    Slot m_reserves = noSlot;
    Slot m_prisoners = noSlot;
    std::vector<Layer> m_layers;
    std::vector<float> m_points; // The layers and the pieces' values, weighted and summed.
};

} // namespace

void fitPlacement(Model& model)
{
    model.fit<PlacementGauge>();
}

} // namespace tafla::ai
