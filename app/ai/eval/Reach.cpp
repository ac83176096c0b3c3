// The features that follow from the sites each piece commands: mobility, support and safety.
#include "ai/eval/Gauge.h"
#include "base/PieceName.h"

#include <algorithm>

namespace tafla::ai {
namespace {

class ReachGauge final : public GaugeOf<ReachGauge> {
public:
    explicit ReachGauge(Model& model)
        : m_profile(*model.profile()), m_safety(m_profile.kindCount, noSlot), m_sites(m_profile.siteCount)
    {
        const Movement& movement = m_profile.movement;
        const int sign = m_profile.aims.freedomSign < 0 ? -1 : m_profile.aims.materialSign;
        const bool isRace = m_profile.runners != 0 && !m_profile.isBattle;
        const bool isCrowd = m_profile.officersAtStart == 0 && movement.capturesByLanding();
        m_mobility =
            model.offer("mobility", Feature::Group::Mobility, Message("ai", "Mobility"),
                        Message("ai", "How many cells a side's pieces can move to. A cell counts for less to "
                                      "a piece that usually has many. Where pieces can be lost, 0 is the usual."),
                        isRace || isCrowd ? 0 : sign * (m_profile.isBattle ? 10 : 20), 20);
        for (int seat = 0; seat < m_profile.seatCount; ++seat)
            m_rivals[seat] = ~m_profile.program.seats[seat].team.bits();
        for (int kind = 0; kind < m_profile.kindCount; ++kind) {
            // Beside officers, a pawn's or a king's moves say little.
            const bool counts =
                m_profile.isOfficer(kind) || (m_profile.officersAtStart == 0 && !m_profile.isRoyal(kind));
            m_perMove.push_back(counts ? 1 / std::sqrt(std::max(movement.scope(kind), 1.0)) : 0);
        }
        if (movement.capturesByLanding())
            offerSafety(model, sign);
    }

    void measure(Look& look, Tally& tally) override
    {
        std::ranges::fill(m_sites, Contest());
        m_pressure = {};
        for (const Man& man : look.men()) {
            if (m_profile.isRoyal(man.kind))
                markCourt(man);
            else if (m_profile.isRunner(man.kind))
                survey<true>(man, look, tally);
        }
        for (const Man& man : look.men()) {
            if (m_profile.isRoyal(man.kind) || !m_profile.isRunner(man.kind))
                survey<false>(man, look, tally);
        }
        if (!m_profile.movement.capturesByLanding())
            return;
        for (const Man& man : look.men())
            judgeSafety(man, look, tally);
    }

private:
    /// Seats, as bits.
    struct Contest {
        std::uint8_t attackers = 0;
        std::uint8_t runners = 0; // Those that attack it with a runner, which is cheap.
        std::uint8_t courts = 0;  // Those whose royal piece is on it or beside it.
    };

    struct Pressure {
        int attackers = 0;
        int blows = 0;
    };

    void offerSafety(Model& model, int sign)
    {
        if (m_profile.runners != 0)
            m_support =
                model.offer("support", Feature::Group::Safety, Message("ai", "Support"),
                            Message("ai", "Advancing pieces that are protected by others like them."), 8 * sign, 20);
        for (int kind = 0; kind < m_profile.kindCount; ++kind) {
            if (!holdsKind(m_profile.owned, kind))
                continue;
            const std::string& name = m_profile.program.kinds[kind].name;
            const bool royal = m_profile.isRoyal(kind);
            const Message said = base::pieceName(name, m_profile.program.kinds, &rules::PieceKind::name);
            m_safety[kind] = model.offer(
                "safety." + name, Feature::Group::Safety, Message("ai", "Safety of a piece: %1").with(said),
                royal
                    ? Message("ai", "Falls as more rival pieces bear down on it and on the cells around it.")
                    : Message("ai", "Falls by one for each that is attacked while unprotected, or by a lesser piece."),
                sign
                    * (royal                       ? 12
                       : m_profile.isOfficer(kind) ? 25
                                                   : 8),
                40);
        }
    }

    void markCourt(const Man& man)
    {
        m_sites[man.site].courts |= 1U << man.seat;
        for (const Ray& ray : m_profile.movement.surroundings(man.site))
            m_sites[ray.first].courts |= 1U << man.seat;
    }

    template <bool isRunner>
    void survey(const Man& man, const Look& look, Tally& tally)
    {
        const std::uint64_t* occupied = look.occupied();
        const std::uint64_t* own = look.ofSeat(man.seat);
        const auto self = static_cast<std::uint8_t>(1U << man.seat);
        const unsigned rivals = m_rivals[man.seat];
        int moves = 0;
        int blows = 0;
        unsigned besieged = 0;
        for (const Ray& ray : m_profile.movement.rays(man.seat, man.kind, man.site)) {
            if (ray.edge >= 0 && hasBit(occupied, ray.edge))
                continue;
            const std::uint8_t mark = ray.captures ? self : 0;
            ray.walk([&](int site) {
                Contest& contest = m_sites[site];
                const bool full = hasBit(occupied, site);
                const bool open = (full & ray.captures & !hasBit(own, site)) | (!full & ray.moves);
                contest.attackers |= mark;
                if constexpr (isRunner) {
                    contest.runners |= mark;
                    moves += open;
                } else {
                    moves += open & ((contest.runners & rivals) == 0);
                    besieged |= contest.courts & rivals;
                    blows += (contest.courts & rivals) != 0;
                }
                return !full;
            });
        }
        // In a battle, measured from the usual, so that it adds nothing to the value of having a piece.
        const double usual = m_profile.isBattle ? 0.8 * m_profile.movement.scope(man.kind) : 0;
        tally.add(man.seat, m_mobility, (moves - usual) * m_perMove[man.kind]);
        for (const board::Seat seat : board::SeatSet::fromBits(m_profile.isRoyal(man.kind) ? 0 : besieged)) {
            ++m_pressure[seat.index()].attackers;
            m_pressure[seat.index()].blows += blows;
        }
    }

    void judgeSafety(const Man& man, Look& look, Tally& tally) const
    {
        const Contest contest = m_sites[man.site];
        const unsigned rivals = m_rivals[man.seat];
        if (m_profile.isRoyal(man.kind)) {
            // One attacker is a nuisance; several together are far more than their sum.
            const Pressure pressure = m_pressure[man.seat];
            const double force = pressure.blows + 2 * pressure.attackers;
            const double alarm = std::min(force * force / (pressure.attackers > 1 ? 16 : 32), 35.0);
            tally.add(man.seat, m_safety[man.kind], -alarm * (0.15 + 0.85 * look.danger(man.seat)));
            return;
        }
        const bool runs = m_profile.isRunner(man.kind);
        if (runs && (contest.runners & ~rivals) != 0)
            tally.add(man.seat, m_support, 1);
        if ((contest.attackers & rivals) != 0
            && ((contest.attackers & ~rivals) == 0 || (!runs && (contest.runners & rivals) != 0)))
            tally.add(man.seat, m_safety[man.kind], -1);
    }

    const Profile& m_profile;
    Slot m_mobility = noSlot;
    Slot m_support = noSlot;
    std::vector<Slot> m_safety;    // By kind.
    std::vector<double> m_perMove; // By kind.
    BySeat<unsigned> m_rivals{};
    std::vector<Contest> m_sites;
    BySeat<Pressure> m_pressure{};
};

} // namespace

void fitReach(Model& model)
{
    if (model.profile()->movement.movers() != 0)
        model.fit<ReachGauge>();
}

} // namespace tafla::ai
