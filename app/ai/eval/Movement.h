// How each kind of piece gets about, as tables. It is a sketch of the move rules, good enough to judge by: it knows
// steps, leaps, slides and hops, and leaves out conditions, chains and laws.
#pragma once

#include "ai/eval/Aims.h"

namespace tafla::ai {

/// The sites in one direction, of which the first occupied one is the last that can be reached.
struct Ray {
    const board::Site* next = nullptr; ///< By site.
    std::uint16_t first = 0;
    std::uint16_t length = 0;
    std::int16_t edge = -1; ///< Where a piece would cut the first step.
    bool moves = false;     ///< It can end on an empty site.
    bool captures = false;  ///< It can end on an enemy.

    /// Until `visit` returns false.
    template <typename Visit>
    void walk(const Visit& visit) const
    {
        int site = first;
        for (int left = length; visit(site) && --left > 0;)
            site = next[site].index();
    }
};

class Movement {
public:
    static constexpr int unreachable = 0x7FFF;

    explicit Movement(const rules::Program& program);

    std::span<const Ray> rays(int seat, int kind, int site) const
    {
        const std::size_t slot = (static_cast<std::size_t>(seat) * m_kinds + kind) * m_sites + site;
        return {m_rays.data() + m_firstRay[slot], m_rays.data() + m_firstRay[slot + 1]};
    }
    /// A plane of the sites from which a piece captures on `target`, if nothing is in its way. Empty if none can.
    std::span<const std::uint64_t> attackers(int seat, int kind, int target) const
    {
        const std::vector<std::uint64_t>& planes = m_attackers[seat * m_kinds + kind];
        return planes.empty() ? planes : std::span(planes).subspan(static_cast<std::size_t>(target) * m_words, m_words);
    }
    bool mayAttack(int seat, int kind, int from, int target) const
    {
        const std::span<const std::uint64_t> plane = attackers(seat, kind, target);
        return !plane.empty() && (plane[from / 64] >> from % 64 & 1) != 0;
    }
    /// Single steps to the cells that share a side, or else a corner too.
    std::span<const Ray> neighbours(int site) const { return m_neighbours[site]; }
    std::span<const Ray> surroundings(int site) const { return m_surroundings[site]; }

    /// By site: the fewest moves to one of some sites, on an empty board.
    std::vector<int> distances(int seat, int kind, const board::SiteSet& targets) const;

    /// How many sites a kind commands on a board that is partly full, with captures counting double.
    double scope(int kind) const { return m_scope[kind]; }
    bool slides(int kind) const { return holdsKind(m_sliders, kind); }
    Kinds movers() const { return m_movers; }
    bool capturesByLanding() const { return m_capturesByLanding; }
    bool capturesByHopping() const { return m_capturesByHopping; }
    bool sendsBack() const { return m_sendsBack; }
    bool hasFences() const { return m_hasFences; }

private:
    /// What one variant does from one site.
    struct Course {
        Ray ray;
        double scope = 0;
    };

    void addSeat(const rules::Program& program, int seat);
    void addAttackers(int seat, int kind);
    Course courseOf(const rules::Program& program, int seat, const rules::Rule& rule, const rules::Variant& variant,
                    board::Site from);

    int m_kinds;
    int m_sites;
    int m_words; // Of a plane.
    std::vector<Ray> m_rays;
    std::vector<std::uint32_t> m_firstRay;               // By seat, kind and site.
    std::vector<std::vector<std::uint64_t>> m_attackers; // By seat and kind.
    std::vector<std::vector<Ray>> m_neighbours;
    std::vector<std::vector<Ray>> m_surroundings;
    std::vector<double> m_scope;
    Kinds m_movers = 0;
    Kinds m_sliders = 0;
    bool m_capturesByLanding = false;
    bool m_capturesByHopping = false;
    bool m_sendsBack = false;
    bool m_hasFences = false;
};

} // namespace tafla::ai
