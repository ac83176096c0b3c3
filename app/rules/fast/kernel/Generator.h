// Finds a seat's moves as sets of targets, so that they can be counted, or one picked, without being listed.
#pragma once

#include "rules/fast/kernel/Maker.h"

namespace tafla::rules::fast::TAFLA_KERNEL {

/// Where the moves of a batch start, computed without a branch: on one site, or each a fixed amount before its target.
struct Origin {
    std::int16_t targetMask;
    std::int16_t offset;

    TAFLA_INLINE static Origin at(int site) { return {0, static_cast<std::int16_t>(site)}; }
    TAFLA_INLINE static Origin before(int amount) { return {-1, static_cast<std::int16_t>(-amount)}; }
};

/// The moves of one opening to a set of targets.
struct Batch {
    Bits targets;
    const Opening* opening;
    Origin from;
    int count;

    TAFLA_INLINE PackedMove moveTo(int to) const { return {*opening, (to & from.targetMask) + from.offset, to}; }
};

enum class Effort : std::uint8_t {
    Any, ///< Stop at the first legal move.
    All,
    Lazy, ///< Leave untried what a random draw can try later.
};

class Generator : public Maker {
public:
    explicit Generator(const Code& code) : Maker(code) { growBatches(); }

    /// Finds the moves of the seat that was taken. False if the search passed its limit.
    template <Effort Level>
    TAFLA_INLINE bool generate()
    {
        const SeatCode& mover = seatCode();
        startAnew(Level);
        Shield shield;
        const Shield* raised = mover.royal && raiseShield(mover, shield) ? &shield : nullptr;

        const Opening* opening = mover.openings.data();
        for (const int levelEnd : mover.levelEnds) {
            const Opening* const end = mover.openings.data() + levelEnd;
            m_mayDefer = Level == Effort::Lazy && levelEnd == mover.levelEnds.back();
            for (; opening != end && !(Level == Effort::Any && legalCount() > 0); ++opening) {
                if (opening->guards.empty() || allHold(opening->guards))
                    open(*opening, raised);
            }
            if (legalCount() > 0)
                break;
        }
        if (m_found.size() + m_jumps.size() > 1)
            weed();
        return !tookTooLong();
    }

    /// Lists some legal moves, among them all that take a piece of one kind to a site. False where moves of other
    /// kinds could outrank them, or the search passed its limit.
    TAFLA_APART bool listSteps(int kind, int to, std::vector<Move>& moves)
    {
        const SeatCode& mover = seatCode();
        if (mover.levelEnds.size() != 1 || program().piles)
            return false;
        startAnew(Effort::All);
        m_mayDefer = false;
        Shield shield;
        const Shield* raised = mover.royal && raiseShield(mover, shield) ? &shield : nullptr;
        const Bits pieces = plane(layout().kindPlane(kind));
        for (const Opening& opening : mover.openings) {
            const bool movesOthers = opening.from && !(sites(opening.from) & pieces).any();
            if (!movesOthers && (opening.guards.empty() || allHold(opening.guards)))
                open(opening, raised);
        }
        const auto mayBeOutranked = [](const Found& found) { return found.hops >= 0; };
        if (tookTooLong() || !m_jumps.empty() || std::ranges::any_of(m_found, mayBeOutranked))
            return false;
        if (m_found.size() > 1)
            weed();
        for (const Batch* batch = m_batches.data(); batch != m_batchEnd; ++batch) {
            if (batch->targets.has(to))
                moves.push_back(batch->moveTo(to).move());
        }
        for (const Found& found : m_found)
            moves.push_back(found.move.move());
        return true;
    }

    TAFLA_INLINE int legalCount() const { return m_batched + static_cast<int>(m_found.size() + m_jumps.size()); }
    /// Untried moves have a ticket for each completion that they might have.
    TAFLA_INLINE int tickets() const { return legalCount() + m_untriedWeight; }

    template <typename Visit>
    TAFLA_INLINE void forEachMove(const Visit& visit) const
    {
        for (const Batch* batch = m_batches.data(); batch != m_batchEnd; ++batch)
            batch->targets.forEach([&](int to) { visit(batch->moveTo(to)); });
        for (const Found& found : m_found)
            visit(found.move);
        for (const Jump& jump : m_jumps)
            visit(jump.move);
    }

    /// Makes the move that holds a ticket. False, with nothing changed, if it turns out to be none.
    TAFLA_INLINE bool makeByTicket(int ticket)
    {
        if (ticket < m_batched) {
            const Batch* batch = m_batches.data();
            for (; ticket >= batch->count; ++batch)
                ticket -= batch->count;
            makeDirect(*batch->opening, batch->moveTo(batch->targets.nth(ticket)));
            return true;
        }
        ticket -= m_batched;
        if (std::cmp_less(ticket, m_jumps.size())) {
            makeJump(m_jumps[ticket]);
            return true;
        }
        return makeRareTicket(ticket - static_cast<int>(m_jumps.size()));
    }

    /// Makes one of the chains that outrank a seat's steps. No answer if there is none; false if they pass the limit.
    TAFLA_APART std::optional<bool> jumpAtRandom(std::uint64_t randomBits)
    {
        m_jumps.clear();
        m_found.clear();
        for (const Opening& opening : std::span(seatCode().openings).first(seatCode().levelEnds[0]))
            collectJumps(opening, m_jumps);
        if (m_jumps.size() > 1)
            weed();
        if (tookTooLong())
            return false;
        if (m_jumps.empty())
            return std::nullopt;
        makeJump(m_jumps[(randomBits >> 32) * m_jumps.size() >> 32]);
        return true;
    }

private:
    using Method = Opening::Method;

    TAFLA_INLINE void startAnew(Effort effort)
    {
        m_effort = effort;
        m_batchEnd = m_batches.data();
        m_batched = 0;
        m_found.clear();
        m_jumps.clear();
        m_untried.clear();
        m_untriedShapes.clear();
        m_untriedWeight = 0;
        setPlane(code().last, Bits::none());
    }

    TAFLA_APART bool makeRareTicket(int ticket)
    {
        if (std::cmp_less(ticket, m_found.size())) {
            make(m_found[ticket].move);
            return true;
        }
        ticket -= static_cast<int>(m_found.size());
        const auto attempt = [&](PackedMove first, int ordinal) {
            const bool made = seek(seatCode().openings[first.opening()], first, ordinal);
            tookTooLong();
            return made;
        };
        if (std::cmp_less(ticket, m_untriedShapes.size()))
            return attempt(m_untriedShapes[ticket], 0);
        ticket -= static_cast<int>(m_untriedShapes.size());
        const Batch* batch = m_untried.data();
        for (; ticket >= batch->count; ++batch)
            ticket -= batch->count;
        const int each = batch->opening->mostCompletions;
        const PackedMove first = batch->moveTo(batch->targets.nth(ticket / each));
        const int ordinal = ticket % each;
        return (!batch->opening->shots || ordinal < countShots(*batch->opening, first)) && attempt(first, ordinal);
    }

    /// Most tickets of such a move are duds, and this finds that out without exploring it.
    int countShots(const Opening& opening, PackedMove first)
    {
        const Saved saved(*this, layout().size);
        stepPiece(first.from(), first.to());
        setPlane(code().last, Bits::of(first.to()));
        const int count = sites(opening.shots).count();
        setPlane(code().last, Bits::none());
        saved.restore();
        return count;
    }

    TAFLA_APART void growBatches()
    {
        const std::ptrdiff_t used = m_batches.empty() ? 0 : m_batchEnd - m_batches.data();
        m_batches.resize(2 * m_batches.size() + 64);
        m_batchEnd = m_batches.data() + used;
        m_batchLimit = m_batches.data() + m_batches.size();
    }

    TAFLA_INLINE void addLegal(const Opening& opening, Origin from, const Bits& targets)
    {
        // An empty batch is written and then overwritten, which is quicker than guessing whether it is empty.
        const int count = targets.count();
        *m_batchEnd = {targets, &opening, from, count};
        m_batchEnd += count != 0;
        m_batched += count;
        if (m_batchEnd == m_batchLimit)
            growBatches();
    }

    bool isEnough() const { return m_effort == Effort::Any && legalCount() > 0; }

    TAFLA_APART void addCareful(const Opening& opening, Origin from, const Bits& targets)
    {
        const Batch batch{targets, &opening, from, targets.count() * opening.mostCompletions};
        if (m_mayDefer && !opening.mayRepeat && opening.mostCompletions > 0) {
            m_untried.push_back(batch);
            m_untriedWeight += batch.count;
            return;
        }
        targets.anyOf([&](int to) {
            collect(opening, batch.moveTo(to), m_found, m_effort == Effort::Any);
            return isEnough();
        });
    }

    /// Hands the targets that need a trial to the explorer, and returns the others.
    TAFLA_INLINE Bits sift(const Opening& opening, Origin from, const Bits& targets, const Shield* shield)
    {
        const bool unshielded = opening.keepsRoyalSafe && !shield;
        if (!opening.anyCareful && !unshielded)
            return targets;
        const Bits careful = unshielded ? targets : targets & plane(opening.careful);
        if (careful.any())
            addCareful(opening, from, careful);
        return targets - careful;
    }

    TAFLA_INLINE void addForPiece(const Opening& opening, int from, Bits targets, const Shield* shield)
    {
        targets = sift(opening, Origin::at(from), targets, shield);
        if (shield)
            targets = shield->watched.has(from) ? safeTargets(seatCode(), *shield, from, targets)
                                                : targets & shield->evasions;
        addLegal(opening, Origin::at(from), targets);
    }

    TAFLA_APART void shiftOneByOne(const Opening& opening, int by, const Bits& targets, const Shield* shield)
    {
        targets.forEach([&](int to) { addForPiece(opening, to - by, Bits::of(to), shield); });
    }

    TAFLA_INLINE void openShift(const Opening& opening, const Shield* shield)
    {
        const Bits pieces = sites(opening.from);
        if (!pieces.any())
            return;
        const Stride* stride = opening.strides.data();
        const Stride* const end = stride + opening.strides.size();
        if (opening.distance == 1 && !opening.anyCareful && !opening.keepsRoyalSafe) {
            const Bits allowed = sites(opening.target);
            do {
                addLegal(opening, Origin::before(stride->whole),
                         (pieces & plane(stride->sources)).shifted(stride->whole) & allowed);
            } while (++stride != end);
            return;
        }
        do {
            Bits targets = (pieces & plane(stride->sources)).shifted(stride->first);
            if (opening.distance == 2)
                targets = (targets & sites(opening.over)).shifted(stride->whole - stride->first);
            targets = sitesAmong(opening.target, targets);
            if (shield && (pieces & shield->watched).any()) {
                shiftOneByOne(opening, stride->whole, targets, shield);
                continue;
            }
            targets = sift(opening, Origin::before(stride->whole), targets, shield);
            addLegal(opening, Origin::before(stride->whole), shield ? targets & shield->evasions : targets);
        } while (++stride != end);
    }

    TAFLA_INLINE void open(const Opening& opening, const Shield* shield)
    {
        if (opening.method == Method::Shift)
            return openShift(opening, shield);
        if (opening.method == Method::Jumps)
            return collectJumps(opening, m_jumps);
        if (opening.method == Method::Place) {
            if (inStock(opening.variant->kind))
                addLegal(opening, {}, sift(opening, {}, sites(opening.target) & anchorsOf(*opening.variant), nullptr));
            return;
        }
        if (opening.method == Method::Shape || opening.method == Method::Explore)
            return openSlowly(opening);

        const Bits targets = sites(opening.target);
        const Bits blockers = opening.method == Method::Slide ? plane(code().all) - sites(opening.over) : Bits::none();
        sites(opening.from).forEach([&](int from) {
            Bits reached = opening.method == Method::Fly ? targets - Bits::of(from) : rowOf(opening.leaps, from);
            // A slider that cannot take its first step needs no rays.
            if (opening.method == Method::Slide && (reached - blockers).any()) {
                for (const Ray& ray : opening.rays)
                    reached |= rowOf(ray.table, from).upTo(blockers, ray.rising);
            }
            addForPiece(opening, from, reached & targets, shield);
        });
    }

    TAFLA_APART void openSlowly(const Opening& opening)
    {
        const auto explore = [&](PackedMove first) {
            collect(opening, first, m_found, m_effort == Effort::Any);
            return isEnough();
        };
        if (opening.method == Method::Explore) {
            (opening.from ? sites(opening.from) : Bits::of(0)).anyOf([&](int from) {
                return explore({opening, from, 0});
            });
            return;
        }
        if (!inStock(opening.variant->kind))
            return;
        const bool defer = m_mayDefer && !opening.mayRepeat && opening.mostCompletions == 1;
        forEachPlacement(opening.variant->kind, sites(opening.target), anchorsOf(*opening.variant), [&](int placement) {
            const PackedMove first = PackedMove::ofPlacement(opening, placement);
            if (opening.anyCareful && !defer)
                return explore(first);
            if (opening.anyCareful) {
                m_untriedShapes.push_back(first);
                ++m_untriedWeight;
            } else {
                m_found.push_back({first, 0, -1});
            }
            return isEnough();
        });
    }

    /// Keeps only the longest chains, and of equal moves the first.
    TAFLA_APART void weed()
    {
        const auto keepLongest = [](auto& list) {
            int most = -1;
            for (const auto& entry : list)
                most = std::max(most, entry.hops);
            if (most > 0)
                list.erase(std::remove_if(list.begin(), list.end(),
                                          [most](const auto& entry) { return entry.hops >= 0 && entry.hops < most; }),
                           list.end());
        };
        keepLongest(m_jumps);
        keepLongest(m_found);

        m_seen.clear();
        std::size_t kept = 0;
        for (const Found& found : m_found) {
            if (found.identity != 0) {
                if (m_seen.empty())
                    m_seen.resize(std::bit_ceil(2 * m_found.size()));
                std::size_t slot = found.identity & (m_seen.size() - 1);
                while (m_seen[slot] != 0 && m_seen[slot] != found.identity)
                    slot = (slot + 1) & (m_seen.size() - 1);
                if (std::exchange(m_seen[slot], found.identity) != 0)
                    continue;
            }
            m_found[kept++] = found;
        }
        m_found.resize(kept);
    }

    Effort m_effort = Effort::All;
    bool m_mayDefer = false;
    std::vector<Batch> m_batches;
    Batch* m_batchEnd = nullptr;
    Batch* m_batchLimit = nullptr;
    int m_batched = 0;
    std::vector<Found> m_found;
    std::vector<Jump> m_jumps;
    std::vector<Batch> m_untried;
    std::vector<PackedMove> m_untriedShapes;
    int m_untriedWeight = 0;
    std::vector<std::uint64_t> m_seen;
};

} // namespace tafla::rules::fast::TAFLA_KERNEL
