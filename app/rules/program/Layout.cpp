#include "rules/program/Layout.h"

#include <algorithm>

namespace tafla::rules {
namespace {

constexpr int deepestPile = 32;

/// The most runs that a pile can need, as far as the rules show it.
int depthNeeded(const Program& program)
{
    if (program.kinds.size() == 1 && program.kinds[0].neutral)
        return 1;
    const auto adds = [](const std::vector<Effect>& effects) {
        return std::ranges::count(effects, Effect::Kind::Add, &Effect::kind) > 0;
    };
    bool grows = !program.decks.empty();
    for (const SeatRules& seat : program.seats) {
        for (const Rule& rule : seat.rules)
            grows = grows || rule.action == Action::Place || (rule.hasEffects() && adds(rule.variants[0].effects));
        for (const Trigger& trigger : seat.triggers)
            grows = grows || adds(trigger.effects);
    }
    int pieces = 0;
    for (const board::Pile& pile : program.start.piles)
        pieces += pile.size();
    return grows ? deepestPile : std::clamp(pieces, 1, deepestPile);
}

} // namespace

Layout::Layout(const Program& program)
{
    const auto wordsFor = [](std::size_t items, std::size_t perWord) {
        return static_cast<int>((items + perWord - 1) / perWord);
    };
    const int kinds = static_cast<int>(program.kinds.size());
    width = static_cast<int>(std::bit_ceil(static_cast<unsigned>(wordsFor(program.siteCount(), 64))));
    depth = program.piles ? depthNeeded(program) : 0;
    decksAt = storedAt + wordsFor(program.start.stored.size(), 2);
    marksAt = decksAt + static_cast<int>(program.decks.size());
    occupiedAt = marksAt + static_cast<int>(program.marks.size()) * width;
    kindsAt = occupiedAt + (1 + program.seatCount()) * width;
    pilesAt = kindsAt + (kinds > 1 ? kinds * width : 0);
    size = pilesAt + wordsFor(static_cast<std::size_t>(depth) * program.siteCount(), 2);
    for (const PieceKind& kind : program.kinds)
        supplySlots += kind.supplySlot >= 0 ? program.seatCount() : 0;
}

State Layout::pack(const Snapshot& snapshot) const
{
    State state{std::vector<std::uint64_t>(size)};
    std::uint64_t* words = state.words.data();
    Turn turn = snapshot.turn;
    for (int slot = 0; std::cmp_less(slot, snapshot.stored.size()); ++slot)
        store(words, slot, snapshot.stored[slot]);
    std::ranges::copy(snapshot.drawn, words + decksAt);
    for (int mark = 0; std::cmp_less(mark, snapshot.marks.size()); ++mark)
        std::copy_n(snapshot.marks[mark].words().begin(), width, words + markPlane(mark));

    for (int site = 0; std::cmp_less(site, snapshot.piles.size()); ++site) {
        Piece uppermost = snapshot.piles[site].top();
        const std::vector<board::Pile::Run>& runs = snapshot.piles[site].runs();
        for (int level = 0; level < depth && std::cmp_less(level, runs.size()); ++level) {
            uppermost = runs[level].piece;
            setRun(words, site, level,
                   {uppermost.kind, static_cast<std::uint8_t>(ownerIndex(uppermost.owner)),
                    static_cast<std::uint16_t>(std::min(runs[level].count, mostInARun))});
            turn.overflowed |= runs[level].count > mostInARun || std::cmp_greater(runs.size(), depth);
        }
        if (!uppermost.exists())
            continue;
        const std::uint64_t bit = std::uint64_t{1} << (site % 64);
        words[occupiedAt + site / 64] |= bit;
        words[kindPlane(uppermost.kind) + site / 64] |= bit;
        if (uppermost.owner.exists())
            words[seatPlane(uppermost.owner.index()) + site / 64] |= bit;
    }
    setTurn(words, turn);
    return state;
}

Piece Layout::top(const std::uint64_t* words, int site) const
{
    const auto has = [&](int plane) { return (words[plane + site / 64] >> (site % 64) & 1) != 0; };
    if (!has(occupiedAt))
        return {};
    Piece piece{0, Seat()};
    for (int seat = 0; seatPlane(seat) < kindsAt; ++seat)
        piece.owner = has(seatPlane(seat)) ? Seat(seat) : piece.owner;
    while (!has(kindPlane(piece.kind)))
        ++piece.kind;
    return piece;
}

Snapshot Layout::unpack(const Program& program, const State& state) const
{
    const std::uint64_t* words = state.words.data();
    Snapshot snapshot{turnOf(words), std::vector<board::Pile>(program.siteCount()),
                      std::vector<SiteSet>(program.marks.size())};
    for (int slot = 0; std::cmp_less(slot, program.start.stored.size()); ++slot)
        snapshot.stored.push_back(stored(words, slot));
    snapshot.drawn.assign(words + decksAt, words + marksAt);
    for (int site = 0; site < program.siteCount(); ++site) {
        for (int mark = 0; std::cmp_less(mark, program.marks.size()); ++mark) {
            if (words[markPlane(mark) + site / 64] >> (site % 64) & 1)
                snapshot.marks[mark].insert(Site(site));
        }
        if (depth == 0)
            snapshot.piles[site].push(top(words, site));
        for (int level = 0; level < depth && run(words, site, level).count > 0; ++level)
            snapshot.piles[site].push(run(words, site, level).piece(), run(words, site, level).count);
    }
    return snapshot;
}

} // namespace tafla::rules
