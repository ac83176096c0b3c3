// Changes the state in memory: actions, effects, and the end of a move.
#pragma once

#include "rules/fast/kernel/Walker.h"

namespace tafla::rules::fast::TAFLA_KERNEL {

/// Pieces that have been lifted, bottom first.
struct Handful {
    static constexpr int room = 66; // Two of the deepest piles, and a run that was split.

    int size = 0;
    std::array<PackedRun, room> runs;

    Handful() {} // NOLINT(modernize-use-equals-default): clearing the runs would cost more than the move.
    explicit Handful(PackedRun run) : Handful() { runs[size++] = run; }
    std::span<const PackedRun> all() const { return {runs.data(), static_cast<std::size_t>(size)}; }
};

class Hands : public Walker {
public:
    using Walker::Walker;

    int seat() const { return m_seat; }
    const SeatCode& seatCode() const { return *m_seatCode; }
    TAFLA_INLINE void takeSeat(int seat)
    {
        m_seat = seat;
        m_seatCode = &code().seats[seat];
    }

    TAFLA_INLINE void beginMove()
    {
        tally(Captured) = 0;
        tally(Progress) = 0;
        for (const int mark : code().shortMarks)
            setPlane(code().freshMarks + mark * width, Bits::none());
    }

    bool inStock(int kind) const
    {
        const int slot = program().kinds[kind].supplySlot;
        return slot < 0 || Layout::stored(words(), slot + m_seat) > 0;
    }

    void place(int kind, Seat owner, const Bits& covered)
    {
        if (const int slot = program().kinds[kind].supplySlot; slot >= 0)
            addToStored(slot + m_seat, -1);
        const PackedRun piece = runOf(kind, ownerIndex(owner), 1);
        tally(Progress) = 1;
        if (layout().depth > 0)
            return covered.forEach([&](int site) { drop(site, Handful(piece)); });
        if (const Bits replaced = covered & occupied(); replaced.any())
            removeAll(replaced);
        fill(covered, piece);
    }

    /// Without piles, and capturing what it lands on.
    TAFLA_INLINE void stepPiece(int from, int to)
    {
        const std::uint64_t captures = planeHas(layout().occupiedAt, to) && from != to;
        tally(Captured) += captures;
        tally(Progress) |= captures;
        std::uint64_t* const end = words() + layout().pilesAt;
        for (std::uint64_t* plane = words() + layout().occupiedAt; plane != end; plane += width) {
            const std::uint64_t present = plane[wordOf(from)] >> (from & 63) & 1;
            plane[wordOf(from)] &= ~bitOf(from);
            plane[wordOf(to)] = (plane[wordOf(to)] & ~bitOf(to)) | present << (to & 63);
        }
        for (const Register mark : code().touchedMarks) {
            words()[mark + wordOf(from)] &= ~bitOf(from);
            words()[mark + wordOf(to)] &= ~bitOf(to);
        }
    }

    /// Without piles. The sites must be occupied.
    TAFLA_INLINE void removeAll(const Bits& emptied)
    {
        tally(Captured) += emptied.count();
        tally(Progress) |= emptied.any();
        clear(emptied);
    }

    TAFLA_APART void move(const Rule& rule, int from, int to, int count)
    {
        Handful lifted = count == 1 ? liftOwn(from) : lift(from, count);
        if (lifted.size > 0 && program().kinds[lifted.all().back().kind].progress)
            tally(Progress) = 1;
        if (from != to && planeHas(layout().occupiedAt, to))
            displace(rule, from, to);
        drop(to, lifted);
    }

    void take(int site, int count) { capture(lift(site, count), Effect::unchanged); }

    void sow(int from, std::span<const int> pits)
    {
        Handful hand = lift(from, wholePile);
        for (const int pit : pits) {
            PackedRun& top = hand.runs[hand.size - 1];
            // A heap of seeds that are all alike only needs counting up.
            PackedRun heap = layout().run(words(), pit, 0);
            if (layout().depth == 1 && heap.count > 0 && heap.count < Layout::mostInARun && heap.kind == top.kind
                && heap.owner == top.owner) {
                ++heap.count;
                layout().setRun(words(), pit, 0, heap);
                untouch(Bits::of(pit));
            } else {
                drop(pit, Handful({top.kind, top.owner, 1}));
            }
            hand.size -= --top.count == 0;
        }
    }

    /// For effects that offer no choice.
    TAFLA_INLINE void performAll(const std::vector<EffectCode>& effects)
    {
        for (const EffectCode& effect : effects) {
            if (holds(effect.when))
                perform(effect, effect.sites ? sites(effect.sites) : Bits::none(),
                        effect.source->kinds.empty() ? -1 : effect.source->kinds[0]);
        }
    }

    TAFLA_APART void perform(const EffectCode& effect, const Bits& where, int kind)
    {
        const Effect& source = *effect.source;
        switch (source.kind) {
        case Effect::Kind::Mark:
            setPlane(layout().markPlane(source.index), plane(layout().markPlane(source.index)) | where);
            setPlane(code().freshMarks + source.index * width, plane(code().freshMarks + source.index * width) | where);
            return;
        case Effect::Kind::Unmark:
            return setPlane(layout().markPlane(source.index), plane(layout().markPlane(source.index)) - where);
        case Effect::Kind::Set: return Layout::store(words(), source.index, whole(effect.value));
        case Effect::Kind::Remove:
            if (layout().depth == 0 && !effect.count && source.owner == Effect::unchanged)
                return removeAll(where & occupied());
            break;
        case Effect::Kind::Change:
            if (layout().depth == 0 && !program().kinds[std::max(kind, 0)].neutral
                && (kind >= 0 || program().kinds.size() == 1))
                return changeAll(where & occupied(), std::max(kind, 0), source.owner);
            break;
        default: break;
        }
        source.changesPieces() ? performOnPiles(effect, where, kind) : alterTurn(source);
    }

    TAFLA_INLINE void finishMove(bool passed)
    {
        for (const int mark : code().shortMarks)
            setPlane(layout().markPlane(mark),
                     plane(layout().markPlane(mark)) & plane(code().freshMarks + mark * width));
        // One whole word is written, since reading it back after several narrow writes would stall the processor.
        if (std::endian::native == std::endian::little && !passed && code().plainTurns
            && (words()[1] | words()[2]) == 0) {
            const std::uint64_t head = words()[0];
            const std::uint64_t place = (head >> 40 & 0xFF) + 1;
            const std::uint64_t counts = (head + 0x10001) & (tally(Progress) ? 0xFFFF : 0xFFFFFFFF);
            words()[0] =
                counts | (place == program().order.size() ? 0 : place) << 40 | static_cast<std::uint64_t>(m_seat) << 48;
            return;
        }
        finishUnusualMove(passed);
    }

private:
    TAFLA_APART void finishUnusualMove(bool passed)
    {
        Turn now = turn();
        now.finishMove(m_seat, passed, tally(Progress) != 0, program().order);
        setTurn(now);
    }

    void addToStored(int slot, int amount) { Layout::store(words(), slot, Layout::stored(words(), slot) + amount); }

    PackedRun runOf(int kind, int owner, int count) const
    {
        return {static_cast<std::uint8_t>(kind),
                static_cast<std::uint8_t>(program().kinds[kind].neutral ? neutralOwner : owner),
                static_cast<std::uint16_t>(count)};
    }

    TAFLA_INLINE void untouch(const Bits& touched)
    {
        for (const Register mark : code().touchedMarks)
            setPlane(mark, plane(mark) - touched);
    }

    TAFLA_HOT void clear(const Bits& emptied)
    {
        for (int at = layout().occupiedAt; at < layout().pilesAt; at += width)
            setPlane(at, plane(at) - emptied);
        untouch(emptied);
    }

    TAFLA_HOT void fill(const Bits& covered, PackedRun piece)
    {
        setPlane(layout().occupiedAt, occupied() | covered);
        setPlane(layout().kindPlane(piece.kind), plane(layout().kindPlane(piece.kind)) | covered);
        if (piece.owner != neutralOwner)
            setPlane(layout().seatPlane(piece.owner), plane(layout().seatPlane(piece.owner)) | covered);
        untouch(covered);
    }

    void changeAll(const Bits& changed, int kind, int owner)
    {
        tally(Progress) |= changed.any();
        for (int at = owner == Effect::unchanged ? layout().kindsAt : layout().seatPlane(0); at < layout().pilesAt;
             at += width)
            setPlane(at, plane(at) - changed);
        fill(changed, runOf(kind, owner == Effect::unchanged ? neutralOwner : owner, 1));
    }

    Handful pileOn(int site) const
    {
        if (layout().depth == 0)
            return planeHas(layout().occupiedAt, site) ? Handful(topOf(site)) : Handful();
        Handful pile;
        while (pile.size < layout().depth && layout().run(words(), site, pile.size).count > 0) {
            pile.runs[pile.size] = layout().run(words(), site, pile.size);
            ++pile.size;
        }
        return pile;
    }

    /// Drops empty runs and joins equal neighbours, so that equal piles are equal words.
    TAFLA_APART void setPile(int site, const Handful& pile)
    {
        int levels = 0;
        PackedRun top{};
        bool overflowed = false;
        for (const PackedRun& run : pile.all()) {
            const bool joins = levels > 0 && run.kind == top.kind && run.owner == top.owner;
            const int count = run.count + (joins ? top.count : 0);
            const bool full = !joins && levels == std::max(layout().depth, 1);
            overflowed |= full && run.count > 0;
            if (full || run.count == 0)
                continue;
            overflowed |= count > Layout::mostInARun;
            top = {run.kind, run.owner, static_cast<std::uint16_t>(std::min(count, Layout::mostInARun))};
            levels += !joins;
            if (layout().depth > 0)
                layout().setRun(words(), site, levels - 1, top);
        }
        for (int level = levels; level < layout().depth && layout().run(words(), site, level).count > 0; ++level)
            layout().setRun(words(), site, level, {});
        clear(Bits::of(site));
        if (levels > 0)
            fill(Bits::of(site), top);
        if (overflowed) {
            Turn now = turn();
            now.overflowed = true;
            setTurn(now);
        }
    }

    TAFLA_APART Handful lift(int site, int count)
    {
        Handful pile = pileOn(site);
        Handful lifted;
        int staying = std::max(heightOf(site) - count, 0);
        for (int level = 0; level < pile.size; ++level) {
            PackedRun& run = pile.runs[level];
            const int stay = std::min<int>(staying, run.count);
            if (stay < run.count)
                lifted.runs[lifted.size++] = {run.kind, run.owner, static_cast<std::uint16_t>(run.count - stay)};
            run.count = static_cast<std::uint16_t>(stay);
            staying -= stay;
        }
        if (lifted.size > 0)
            setPile(site, pile);
        return lifted;
    }

    /// The mover's uppermost piece, or else the top one.
    Handful liftOwn(int site)
    {
        Handful pile = pileOn(site);
        for (int level = pile.size - 1; level >= 0; --level) {
            if (pile.runs[level].owner != m_seat)
                continue;
            --pile.runs[level].count;
            setPile(site, pile);
            return Handful({pile.runs[level].kind, pile.runs[level].owner, 1});
        }
        return lift(site, 1);
    }

    TAFLA_APART void drop(int site, const Handful& pieces, bool under = false)
    {
        if (pieces.size == 0)
            return;
        Handful there = pileOn(site);
        if (layout().depth == 0) {
            capture(there, Effect::unchanged);
            there.size = 0;
        }
        Handful joined;
        const Handful& standing = there;
        for (const Handful* part : {under ? &pieces : &standing, under ? &standing : &pieces}) {
            for (const PackedRun& run : part->all())
                joined.runs[joined.size++] = run;
        }
        setPile(site, joined);
    }

    void capture(const Handful& pieces, int keeper)
    {
        for (const PackedRun& run : pieces.all()) {
            tally(Captured) += run.count;
            tally(Progress) = 1;
            const int slot = program().kinds[run.kind].supplySlot;
            const int holder = keeper != Effect::theOwner ? keeper : run.owner == neutralOwner ? m_seat : run.owner;
            if (slot >= 0 && holder >= 0)
                addToStored(slot + holder, run.count);
        }
    }

    void displace(const Rule& rule, int from, int to)
    {
        const bool own = planeHas(layout().seatPlane(m_seat), to);
        if (rule.lands == Landing::Stack || (own && layout().depth > 0 && rule.lands != Landing::Swap))
            return;
        const Handful there = lift(to, wholePile);
        if (rule.lands == Landing::Swap)
            return drop(from, there);
        capture(there, rule.lands == Landing::ToSupply ? Effect::theOwner : Effect::unchanged);
        for (const PackedRun& run : rule.lands == Landing::SendHome ? there.all() : std::span<const PackedRun>()) {
            const Site home = program().kinds[run.kind].homes[run.owner];
            if (home.exists() && (layout().depth > 0 || !planeHas(layout().occupiedAt, home.index())))
                drop(home.index(), Handful(run));
        }
    }

    void add(const Effect& effect, int site, int kind, int count)
    {
        count = std::min(count, layout().depth > 0 ? farthest : 1);
        if (const int slot = program().kinds[kind].supplySlot; slot >= 0) {
            count = std::min(count, Layout::stored(words(), slot + m_seat));
            addToStored(slot + m_seat, -count);
        }
        if (count > 0) {
            tally(Progress) = 1;
            drop(site, Handful(runOf(kind, effect.owner, count)), effect.under);
        }
    }

    void changeTop(const Effect& effect, int site, int kind)
    {
        const PackedRun old = lift(site, 1).runs[0];
        drop(site, Handful(runOf(kind < 0 ? old.kind : kind,
                                 effect.owner == Effect::unchanged ? old.owner : effect.owner, 1)));
        tally(Progress) = 1;
    }

    TAFLA_APART void performOnPiles(const EffectCode& effect, const Bits& where, int kind)
    {
        const Effect& source = *effect.source;
        const int count = effect.count ? std::max(whole(effect.count), 0) : wholePile;
        const Bits destinations = effect.value ? sites(effect.value) : Bits::none();
        m_inTheAir.clear();
        (source.kind == Effect::Kind::Add ? where : where & occupied()).forEach([&](int site) {
            if (source.kind == Effect::Kind::Add)
                add(source, site, kind, count);
            else if (source.kind == Effect::Kind::Remove)
                capture(lift(site, count), source.owner);
            else if (source.kind == Effect::Kind::Change)
                changeTop(source, site, kind);
            else if (source.kind == Effect::Kind::Push)
                m_inTheAir.emplace_back(program().way(source.index).next[site], lift(site, count));
            else if (destinations.any() && destinations.first() != site)
                drop(destinations.first(), lift(site, count), source.under);
        });
        for (const auto& [to, pieces] : m_inTheAir)
            to.exists() ? drop(to.index(), pieces, source.under) : capture(pieces, Effect::unchanged);
    }

    TAFLA_APART void alterTurn(const Effect& effect)
    {
        Turn now = turn();
        now.again |= effect.kind == Effect::Kind::Again;
        now.reversed ^= effect.kind == Effect::Kind::Reverse;
        if (effect.kind == Effect::Kind::Miss || effect.kind == Effect::Kind::Skip)
            now.miss(effect.kind == Effect::Kind::Miss ? m_seat : now.following(program().order));
        if (effect.kind == Effect::Kind::Draw) {
            now.deck = static_cast<std::uint8_t>(effect.index + 1);
            now.drawnAt = plane(code().to).any() ? static_cast<std::uint16_t>(plane(code().to).first() + 1) : 0;
        }
        setTurn(now);
    }

    int m_seat = 0;
    const SeatCode* m_seatCode = nullptr;
    std::vector<std::pair<Site, Handful>> m_inTheAir;
};

} // namespace tafla::rules::fast::TAFLA_KERNEL
