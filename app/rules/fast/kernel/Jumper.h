// Searches chains of hops that remove what they jump, as in draughts, without making them.
#pragma once

#include "rules/fast/kernel/Explorer.h"

namespace tafla::rules::fast::TAFLA_KERNEL {

struct Jump {
    PackedMove move;
    int hops; ///< -1 unless only the longest chains count.
    Bits trail;
};

class Jumper : public Explorer {
public:
    using Explorer::Explorer;

    /// The pieces that may have a jump.
    TAFLA_INLINE Bits jumpers(const Opening& opening)
    {
        const Bits pieces = sites(opening.from);
        if (!pieces.any() || opening.strides.empty())
            return pieces;
        const Bits prey = sites(opening.variant->legs[0].to);
        const Bits blockers = occupied();
        Bits able = Bits::none();
        for (const Stride& stride : opening.strides)
            able |= (plane(stride.sources) & prey.shifted(-stride.first)) - blockers.shifted(-stride.whole);
        return pieces & able;
    }

    /// Appends each chain of an opening once.
    TAFLA_INLINE void collectJumps(const Opening& opening, std::vector<Jump>& jumps)
    {
        jumpers(opening).forEach(
            [&](int from) { search(opening, from, sites(opening.variant->legs[0].to), jumps, -1); });
    }

    /// Finds a listed chain again. Its landings are then in `landings`.
    Jump findJump(PackedMove move)
    {
        const Opening& opening = seatCode().openings[move.opening()];
        m_again.clear();
        search(opening, move.from(), sites(opening.variant->legs[0].to), m_again, move.ordinal());
        return m_again.back();
    }
    const std::vector<Site>& landings() const { return m_landings; }

private:
    struct Search {
        const Opening& opening;
        const Chain& chain;
        int from;
        int runUp;
        int runOut;
        std::vector<Jump>& jumps;
        std::size_t firstJump;
        int wanted;
        int ordinal;
    };

    TAFLA_APART void search(const Opening& opening, int from, const Bits& prey, std::vector<Jump>& jumps, int wanted)
    {
        const std::vector<LegCode>& legs = opening.variant->legs;
        Search state{opening,
                     *opening.rule->source->chain,
                     from,
                     wholeNumber(legs[0].most->number),
                     wholeNumber(legs[1].most->number),
                     jumps,
                     jumps.size(),
                     wanted,
                     0};
        jumpOn(state, from, occupied() - Bits::of(from), prey, Bits::none(), 0, nullptr);
    }

    /// False if the piece could not go on.
    bool jumpOn(Search& search, int at, const Bits& blockers, const Bits& prey, const Bits& trail, int hops,
                const WayCode* back)
    {
        bool wentOn = false;
        for (const VariantCode& variant : search.opening.rule->variants) {
            const WayCode* way = variant.legs[0].way;
            const std::int16_t* next = way->next.data();
            int victim = next[at];
            for (int steps = 1; steps < search.runUp && victim != noSite && !blockers.has(victim); ++steps)
                victim = next[victim];
            if (victim == noSite || !prey.has(victim) || way == back || search.runUp < 1)
                continue;
            const Bits taken = Bits::of(victim);
            for (int to = next[victim], steps = 0; steps < search.runOut && to != noSite && !blockers.has(to);
                 to = next[to], ++steps) {
                if (!mayGoOn(hops + 1))
                    return true;
                wentOn = true;
                m_path[hops] = Site(to);
                const bool further = jumpOn(search, to, search.chain.effectsAtEnd ? blockers : blockers - taken,
                                            prey - taken, trail | taken, hops + 1, variant.back);
                if (!further || search.chain.stopAnywhere)
                    arrive(search, to, trail | taken, hops + 1);
            }
        }
        return wentOn;
    }

    void arrive(Search& search, int to, const Bits& trail, int hops)
    {
        const int ordinal = search.ordinal++;
        if (search.wanted >= 0 && ordinal != search.wanted)
            return;
        for (const Jump& earlier : std::span(search.jumps).subspan(search.firstJump)) {
            if (earlier.move.to() == to && earlier.trail == trail)
                return;
        }
        search.jumps.push_back({PackedMove(search.opening, search.from, to).as(PackedMove::Form::Jump, ordinal),
                                search.chain.longest ? hops : -1, trail});
        if (search.wanted >= 0)
            m_landings.assign(m_path.begin(), m_path.begin() + hops);
    }

    std::array<Site, mostPartsInAMove> m_path;
    std::vector<Site> m_landings;
    std::vector<Jump> m_again;
};

} // namespace tafla::rules::fast::TAFLA_KERNEL
