// The features that look at what lies around a side's pieces: territory, company, and cells that cannot be flanked.
#include "ai/eval/Gauge.h"

#include <algorithm>

namespace tafla::ai {
namespace {

class TerritoryGauge final : public GaugeOf<TerritoryGauge> {
public:
    explicit TerritoryGauge(Model& model) : m_profile(*model.profile()), m_queue(m_profile.siteCount)
    {
        const Aims& aims = m_profile.aims;
        for (int kind = 0; kind < m_profile.kindCount; ++kind) {
            if (holdsKind(m_profile.movement.movers(), kind)
                && (m_scout < 0 || m_profile.movement.scope(kind) > m_profile.movement.scope(m_scout)))
                m_scout = kind;
        }
        // It matters where the board fills up, and having room is all that there is to play for.
        const bool matters = aims.fills && !m_profile.isBattle && !aims.flips && aims.lines.empty()
                             && m_profile.runners == 0 && aims.connections.front().regions.empty();
        const int sign = aims.freedomSign < 0 ? -1 : aims.materialSign;
        m_slot = model.offer("territory", Feature::Group::Control, Message("ai", "Territory"),
                             Message("ai", "The empty cells that a side can reach sooner than any other."),
                             matters ? sign * (m_scout >= 0 ? 40 : 8) : 0, 30);
    }

    void measure(Look& look, Tally& tally) override
    {
        m_claims.assign(m_profile.siteCount, Claim());
        for (int seat = 0; seat < m_profile.seatCount; ++seat)
            spread(seat, look);
        BySeat<int> cells{};
        int contested = 0;
        for (const Claim& claim : m_claims) {
            if (std::has_single_bit(claim.seats))
                ++cells[std::countr_zero(claim.seats)];
            else
                contested += claim.seats >> look.seatToMove() & 1;
        }
        for (int seat = 0; seat < m_profile.seatCount; ++seat)
            tally.add(seat, m_slot, cells[seat] + (seat == look.seatToMove() ? 0.2 * contested : 0));
    }

private:
    struct Claim {
        std::uint16_t distance = Movement::unreachable;
        std::uint8_t seats = 0;
    };

    void spread(int seat, Look& look)
    {
        const std::uint64_t* occupied = look.occupied();
        m_distance.assign(m_profile.siteCount, Movement::unreachable);
        int end = 0;
        for (const Man& man : look.menOf(seat)) {
            if (m_scout < 0 || holdsKind(m_profile.movement.movers(), man.kind)) {
                m_distance[man.site] = 0;
                m_queue[end++] = man.site;
            }
        }
        for (int next = 0; next < end; ++next) {
            const int from = m_queue[next];
            const auto distance = static_cast<std::uint16_t>(m_distance[from] + 1);
            const auto enter = [&](int site) {
                // A site that is nearer has gone on in this direction itself.
                if (m_distance[site] < distance || hasBit(occupied, site))
                    return false;
                if (m_distance[site] > distance) {
                    m_distance[site] = distance;
                    m_queue[end++] = site;
                    Claim& claim = m_claims[site];
                    if (distance < claim.distance)
                        claim = {distance};
                    claim.seats |= (distance == claim.distance) << seat;
                }
                return true;
            };
            for (const Ray& ray :
                 m_scout < 0 ? m_profile.movement.neighbours(from) : m_profile.movement.rays(seat, m_scout, from)) {
                if (ray.moves && (ray.edge < 0 || !hasBit(occupied, ray.edge)))
                    ray.walk(enter);
            }
        }
    }

    const Profile& m_profile;
    Slot m_slot;
    int m_scout = -1; // The kind whose moves measure distance. With none, it goes from cell to cell.
    std::vector<Claim> m_claims;
    std::vector<std::uint16_t> m_distance;
    std::vector<int> m_queue;
};

class CompanyGauge final : public GaugeOf<CompanyGauge> {
public:
    explicit CompanyGauge(Model& model) : m_profile(*model.profile())
    {
        const bool blocksHops = m_profile.movement.capturesByHopping() && m_profile.aims.materialSign > 0;
        m_slot = model.offer("company", Feature::Group::Connection, Message("ai", "Keeping together"),
                             Message("ai", "Pairs of a side's pieces that stand next to each other."),
                             m_profile.aims.gathers ? 30
                             : blocksHops           ? 3
                                                    : 0,
                             15);
    }

    void measure(Look& look, Tally& tally) override
    {
        for (int seat = 0; seat < m_profile.seatCount; ++seat) {
            int touches = 0;
            for (const Man& man : look.menOf(seat)) {
                for (const Ray& ray : m_profile.movement.surroundings(man.site))
                    touches += hasBit(look.ofSeat(seat), ray.first);
            }
            tally.add(seat, m_slot, touches / 2.0);
        }
    }

private:
    const Profile& m_profile;
    Slot m_slot;
};

class FlankGauge final : public GaugeOf<FlankGauge> {
public:
    explicit FlankGauge(Model& model) : m_profile(*model.profile())
    {
        const std::vector<int>& ways = m_profile.aims.flankingWays;
        board::SiteSet enclosable;
        for (const int way : ways) {
            const std::vector<board::Site>& next = m_profile.program.way(way).next;
            for (const board::Site site : next) {
                if (site.exists() && next[site.index()].exists())
                    enclosable.insert(site);
            }
        }
        for (const board::Site site : m_profile.program.terrain.sitesOf(board::SiteKind::Cell) - enclosable)
            m_anchors.push_back(site.index());

        const int sign = m_profile.aims.materialSign;
        m_held = model.offer("anchors", Feature::Group::Safety, Message("ai", "Pieces that cannot be turned"),
                             Message("ai", "Pieces on cells that cannot be enclosed, such as corners, and a little "
                                           "for those in a row with them along the rim."),
                             260 * sign, 200);
        m_offered =
            model.offer("anchors_offered", Feature::Group::Safety, Message("ai", "Keeping off the corners' neighbours"),
                        Message("ai", "Falls for each piece next to an empty cell that cannot be enclosed, "
                                      "which it may give away."),
                        120 * sign, 100);
        m_inside = model.offer("inside", Feature::Group::Mobility, Message("ai", "Staying inside"),
                               Message("ai", "Falls for each empty cell that a piece touches, where a rival may "
                                             "come to move."),
                               4, 8);
    }

    void measure(Look& look, Tally& tally) override
    {
        for (int seat = 0; seat < m_profile.seatCount; ++seat) {
            const std::uint64_t* own = look.ofSeat(seat);
            for (const int anchor : m_anchors)
                judgeAnchor(anchor, seat, look, tally);
            int openings = 0;
            forEachSite(
                m_profile.layout.width, [&](int word) { return own[word]; },
                [&](int site) {
                    for (const Ray& ray : m_profile.movement.surroundings(site))
                        openings += !hasBit(look.occupied(), ray.first);
                });
            tally.add(seat, m_inside, -openings);
        }
    }

private:
    void judgeAnchor(int anchor, int seat, const Look& look, Tally& tally) const
    {
        const std::uint64_t* own = look.ofSeat(seat);
        const auto isInland = [&](int site) {
            return m_profile.movement.surroundings(site).size() > 2 * m_profile.movement.surroundings(anchor).size();
        };
        if (hasBit(own, anchor)) {
            int row = 0;
            for (Ray ray : m_profile.movement.surroundings(anchor)) {
                for (board::Site site(ray.first);
                     site.exists() && !isInland(site.index()) && hasBit(own, site.index()) && row < m_profile.siteCount;
                     site = ray.next[site.index()])
                    ++row;
            }
            tally.add(seat, m_held, 1 + 0.12 * row);
        } else if (!hasBit(look.occupied(), anchor)) {
            for (const Ray& ray : m_profile.movement.surroundings(anchor))
                tally.add(seat, m_offered, !hasBit(own, ray.first) ? 0 : isInland(ray.first) ? -1 : -0.35);
        }
    }

    const Profile& m_profile;
    std::vector<int> m_anchors;
    Slot m_held;
    Slot m_offered;
    Slot m_inside;
};

} // namespace

void fitGround(Model& model)
{
    const Profile& profile = *model.profile();
    if (std::ranges::all_of(profile.program.kinds, &rules::PieceKind::neutral))
        return;
    if (!profile.program.piles)
        model.fit<TerritoryGauge>();
    model.fit<CompanyGauge>();
    if (!profile.aims.flankingWays.empty())
        model.fit<FlankGauge>();
}

} // namespace tafla::ai
