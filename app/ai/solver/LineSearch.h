// Alpha-beta on bit planes for games that are won by filling a line, with or without gravity.
#pragma once

#include "ai/solver/BoundTable.h"
#include "ai/solver/Method.h"
#include "rules/fast/Patterns.h"

#include <cmath>

namespace tafla::ai::solver {

/// `Plane` is an unsigned number with a bit for each site.
///
/// A score is 0 for a draw. For a win it is one more than the turns that the winner would still have had on a board
/// that is played full, so a quicker win scores more, and a position has one score however it was reached.
template <typename Plane>
class LineSearch {
public:
    static constexpr int mostSites = 8 * sizeof(Plane);

    /// From the view of the seat to move. A threat is a free site that would complete a line.
    struct Position {
        Plane own = 0;
        Plane occupied = 0;
        Plane playable = 0;
        Plane threats = 0;
        Plane rivalThreats = 0;
        int free = 0;
    };

    LineSearch(const rules::fast::LinePattern& pattern, std::size_t memoryBytes)
        : m_sites(pattern.opens.size()), m_table(memoryBytes)
    {
        for (const std::vector<board::Site>& sites : pattern.lines) {
            Plane line = 0;
            for (const board::Site site : sites)
                line |= bit(site);
            m_lines.push_back(line);
            for (const board::Site site : sites)
                m_sites[site.index()].lines.push_back(line);
        }
        for (std::size_t site = 0; site < m_sites.size(); ++site) {
            m_sites[site].opens = bit(pattern.opens[site]);
            m_hasGravity |= pattern.opens[site].exists();
        }
    }

    static Plane bit(board::Site site) { return site.exists() ? Plane{1} << site.index() : 0; }
    void newQuestion() { m_table.newQuestion(); }

    /// None if a line is complete already.
    std::optional<Position> position(Plane own, Plane rival, Plane playable) const
    {
        const Plane occupied = own | rival;
        if (std::ranges::any_of(m_lines, [&](Plane line) { return !(line & ~own) || !(line & ~rival); }))
            return std::nullopt;
        return Position{own,
                        occupied,
                        playable,
                        threatsIn(m_lines, own) & ~occupied,
                        threatsIn(m_lines, rival) & ~occupied,
                        static_cast<int>(m_sites.size()) - sizeOf(occupied)};
    }

    Position after(const Position& before, int site) const
    {
        const Plane filled = Plane{1} << site;
        const Plane occupied = before.occupied | filled;
        return {before.occupied ^ before.own,
                occupied,
                (before.playable | m_sites[site].opens) & ~occupied,
                before.rivalThreats & ~filled,
                (before.threats | threatsIn(m_sites[site].lines, before.own | filled)) & ~occupied,
                before.free - 1};
    }

    /// More than `bar` and at most the score if the score is above `bar`. Otherwise from the score up to `bar`.
    int test(const Position& position, int bar, Watch& watch)
    {
        if (position.playable & position.threats)
            return (position.free + 1) / 2;
        return search(position, keyOf(position), bar, watch);
    }

private:
    static constexpr std::size_t wordsInAPlane = sizeof(Plane) / 8;
    using Table = BoundTable<2 * wordsInAPlane>;

    struct SiteFacts {
        std::vector<Plane> lines;
        Plane opens = 0;
    };
    struct Child {
        Position position;
        typename Table::Key key;
    };
    /// What the lines that can still be completed say, where every free site is playable.
    struct Prospects {
        double own = 0;
        double rival = 0;
        Plane useful = 0;
        std::array<float, mostSites> bySite{};
    };

    static int firstOf(Plane plane)
    {
        const auto low = static_cast<std::uint64_t>(plane);
        if constexpr (wordsInAPlane > 1)
            return low ? std::countr_zero(low) : 64 + std::countr_zero(static_cast<std::uint64_t>(plane >> 64));
        return std::countr_zero(low);
    }
    /// Quick for the few sites that it is asked about, and needs no instruction that an old processor lacks.
    static int sizeOf(Plane plane)
    {
        int size = 0;
        for (; plane; plane &= plane - 1)
            ++size;
        return size;
    }
    static Plane threatsIn(const std::vector<Plane>& lines, Plane own)
    {
        Plane threats = 0;
        for (const Plane line : lines) {
            const Plane missing = line & ~own;
            threats |= missing & -static_cast<Plane>((missing & (missing - 1)) == 0);
        }
        return threats;
    }

    typename Table::Key keyOf(const Position& position) const
    {
        return m_table.keyOf(std::bit_cast<typename Table::Position>(std::array{position.occupied, position.own}));
    }

    /// The playable sites after which the rival cannot win at once.
    Plane safeSites(const Position& position) const
    {
        const Plane forced = position.playable & position.rivalThreats;
        if (forced & (forced - 1))
            return 0;
        Plane safe = forced ? forced : position.playable;
        for (Plane rest = position.rivalThreats ? safe : 0; rest; rest &= rest - 1) {
            if (m_sites[firstOf(rest)].opens & position.rivalThreats)
                safe &= ~(rest & -rest);
        }
        return safe;
    }

    Prospects prospectsOf(const Position& position) const
    {
        Prospects prospects;
        const Plane rival = position.occupied ^ position.own;
        for (const Plane line : m_lines) {
            const Plane missing = line & position.playable;
            const bool forOwn = !(line & ~missing & ~position.own);
            const bool forRival = !(line & ~missing & ~rival);
            if (!forOwn && !forRival)
                continue;
            const double chance = 1 / static_cast<double>(std::uint64_t{1} << (sizeOf(missing) - 1)) / 2;
            prospects.own += forOwn ? chance : 0;
            prospects.rival += forRival ? chance : 0;
            prospects.useful |= missing;
            for (Plane rest = missing; rest; rest &= rest - 1)
                prospects.bySite[firstOf(rest)] += static_cast<float>((forOwn + forRival) * chance);
        }
        return prospects;
    }

    /// As `test`, where the seat to move cannot win at once.
    int search(const Position& position, const typename Table::Key& key, int bar, Watch& watch)
    {
        if (!watch.count() || !position.playable)
            return 0;
        const Plane safe = safeSites(position);
        if (!safe)
            return -(position.free / 2);
        typename Table::Bounds bounds = m_table.find(key);
        bounds.least = std::max(bounds.least, -((position.free - 2) / 2));
        bounds.most = std::min(bounds.most, (position.free - 1) / 2);
        if (bounds.least > bar || bounds.most <= bar)
            return bounds.least > bar ? bounds.least : bounds.most;

        int score = 0;
        if (m_hasGravity) {
            score = searchMoves(position, safe, bar, watch, [this](int site, const Position& next) {
                return static_cast<float>(64 * sizeOf(next.rivalThreats) + m_sites[site].lines.size());
            });
        } else {
            // Erdős and Selfridge: a seat can be kept from every line if its chances of filling them add up to so
            // little.
            const Prospects prospects = prospectsOf(position);
            if ((prospects.own < 0.5 && bar >= 0) || (prospects.rival < 1 && bar < 0))
                return 0;
            // A piece never hurts its owner here, so a site that is in no open line is never the best.
            score = searchMoves(position, safe & prospects.useful, bar, watch,
                                [&](int site, const Position& /*next*/) { return prospects.bySite[site]; });
        }
        (score > bar ? bounds.least : bounds.most) = score;
        if (!watch.halted())
            m_table.store(key, bounds);
        watch.progress.memoryBytes = m_table.bytes();
        return score;
    }

    int searchMoves(const Position& position, Plane sites, int bar, Watch& watch, const auto& promiseOf)
    {
        const std::size_t first = m_childCount;
        std::array<std::pair<float, int>, mostSites>& order = m_orders[position.free];
        int count = 0;
        for (; sites; sites &= sites - 1, ++count) {
            const int site = firstOf(sites);
            Child& child = m_children[first + count];
            child.position = after(position, site);
            child.key = keyOf(child.position);
            const float promise = promiseOf(site, child.position);
            int place = count;
            for (; place > 0 && order[place - 1].first < promise; --place)
                order[place] = order[place - 1];
            order[place] = {promise, count};
        }
        // The table may know a good enough move, which saves searching those that only look better.
        for (int index = 0; count > 1 && index < count; ++index) {
            if (const int score = -m_table.find(m_children[first + index].key).most; score > bar)
                return score;
        }

        m_childCount += count;
        int best = -mostSites;
        for (int place = 0; place < count && best <= bar && !watch.halted(); ++place) {
            const Child& child = m_children[first + order[place].second];
            best = std::max(best, -search(child.position, child.key, -bar - 1, watch));
        }
        m_childCount = first;
        return best;
    }

    std::vector<SiteFacts> m_sites;
    std::vector<Plane> m_lines;
    bool m_hasGravity = false;
    Table m_table;
    std::vector<Child> m_children = std::vector<Child>(mostSites * (mostSites + 1) / 2); // A stack, for the whole line.
    std::size_t m_childCount = 0;
    std::array<std::array<std::pair<float, int>, mostSites>, mostSites + 1> m_orders; // By the number of free sites.
};

} // namespace tafla::ai::solver
