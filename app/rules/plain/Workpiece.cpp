#include "rules/plain/Workpiece.h"

#include <algorithm>
#include <ranges>

namespace tafla::rules {

using board::Pile;

Workpiece::Workpiece(const Program& program, const Outlook& outlook, Snapshot start, int mover)
    : snapshot(std::move(start)),
      seat(mover),
      m_program(&program),
      m_outlook(&outlook),
      m_freshMarks(program.marks.size())
{
}

void Workpiece::touch(Site site)
{
    for (std::size_t mark = 0; mark < snapshot.marks.size(); ++mark) {
        if (m_program->marks[mark].lasts == MarkKind::Lasts::UntilTouched)
            snapshot.marks[mark].erase(site);
    }
}

Pile Workpiece::lift(Site site, int count)
{
    int staying = std::max(snapshot[site].size() - count, 0);
    Pile rest;
    Pile lifted;
    for (const Pile::Run& run : snapshot[site].runs()) {
        const int stay = std::min(staying, run.count);
        rest.push(run.piece, stay);
        lifted.push(run.piece, run.count - stay);
        staying -= stay;
    }
    snapshot[site] = std::move(rest);
    if (!lifted.empty())
        touch(site);
    return lifted;
}

void Workpiece::drop(Site site, const Pile& pile, bool under)
{
    if (pile.empty())
        return;
    if (!m_program->piles)
        capture(lift(site, wholePile), Effect::unchanged);
    Pile joined = under ? pile : snapshot[site];
    for (const Pile::Run& run : (under ? snapshot[site] : pile).runs())
        joined.push(run.piece, run.count);
    snapshot[site] = std::move(joined);
    touch(site);
}

void Workpiece::capture(const Pile& pile, int keeper)
{
    for (const Pile::Run& run : pile.runs()) {
        now.captured += run.count;
        m_progress = true;
        const int slot = m_program->kinds[run.piece.kind].supplySlot;
        const int holder = keeper != Effect::theOwner ? keeper
                           : run.piece.owner.exists() ? run.piece.owner.index()
                                                      : seat;
        if (slot >= 0 && holder >= 0)
            snapshot.stored[slot + holder] += run.count;
    }
}

void Workpiece::place(Piece piece, std::span<const Site> sites)
{
    if (const int slot = m_program->kinds[piece.kind].supplySlot; slot >= 0)
        --snapshot.stored[slot + seat];
    for (const Site site : sites)
        drop(site, Pile(piece));
    m_progress = true;
}

void Workpiece::displace(const Rule& rule, Site from, Site to)
{
    const bool own = snapshot[to].top().owner == Seat(seat);
    if (rule.lands == Landing::Stack || (own && m_program->piles && rule.lands != Landing::Swap))
        return;
    const Pile there = lift(to, wholePile);
    if (rule.lands == Landing::Swap)
        return drop(from, there);
    if (rule.lands != Landing::SendHome)
        return capture(there, rule.lands == Landing::ToSupply ? Effect::theOwner : Effect::unchanged);
    for (const Pile::Run& run : there.runs()) {
        capture(Pile(run.piece, run.count), Effect::unchanged);
        const Site home = m_program->kinds[run.piece.kind].homes[ownerIndex(run.piece.owner)];
        if (home.exists() && (m_program->piles || snapshot[home].empty()))
            drop(home, Pile(run.piece, run.count));
    }
}

void Workpiece::move(const Rule& rule, Site from, Site to, int count)
{
    // A single piece is the mover's uppermost, even from under somebody else's.
    const std::vector<Pile::Run>& runs = snapshot[from].runs();
    const auto own =
        std::ranges::find(runs | std::views::reverse, Seat(seat), [](const Pile::Run& run) { return run.piece.owner; });
    Pile lifted;
    if (count == 1 && own != runs.rend()) {
        lifted.push(own->piece);
        snapshot[from].remove(lifted.top());
        touch(from);
    } else {
        lifted = lift(from, count);
    }
    if (!lifted.empty() && m_program->kinds[lifted.top().kind].progress)
        m_progress = true;
    if (from != to)
        displace(rule, from, to);
    drop(to, lifted);
}

void Workpiece::take(Site site, int count)
{
    capture(lift(site, count), Effect::unchanged);
}

void Workpiece::sow(Site from, std::span<const Site> pits)
{
    Pile hand = lift(from, wholePile);
    for (const Site pit : pits) {
        drop(pit, Pile(hand.top()));
        hand.remove(hand.top());
    }
}

void Workpiece::add(Piece piece, Site site, int count, bool under)
{
    count = std::min(count, m_program->piles ? farthest : 1);
    if (const int slot = m_program->kinds[piece.kind].supplySlot; slot >= 0) {
        count = std::min(count, snapshot.stored[slot + seat]);
        snapshot.stored[slot + seat] -= count;
    }
    m_progress |= count > 0;
    drop(site, Pile(piece, count), under);
}

void Workpiece::perform(const Effect& effect, const SiteSet& sites, int kind)
{
    const int count = effect.count == noExpr ? wholePile : std::max(wholeNumber(evaluator().number(effect.count)), 0);
    const Seat owner = effect.owner == neutralOwner ? Seat() : Seat(effect.owner);
    Turn& turn = snapshot.turn;
    switch (effect.kind) {
    case Effect::Kind::Add:
        for (const Site site : sites)
            add(m_program->piece(kind, owner), site, count, effect.under);
        break;
    case Effect::Kind::Remove:
        for (const Site site : sites)
            capture(lift(site, count), effect.owner);
        break;
    case Effect::Kind::Change:
        for (const Site site : sites) {
            const Piece old = lift(site, 1).top();
            if (!old.exists())
                continue;
            drop(site, Pile(m_program->piece(kind < 0 ? old.kind : kind,
                                             effect.owner == Effect::unchanged ? old.owner : owner)));
            m_progress = true;
        }
        break;
    case Effect::Kind::Carry:
        if (const Site to = evaluator().sites(effect.value).first(); to.exists()) {
            for (const Site site : sites - SiteSet(to))
                drop(to, lift(site, count), effect.under);
        }
        break;
    case Effect::Kind::Push: {
        std::vector<std::pair<Site, Pile>> inTheAir;
        for (const Site site : sites)
            inTheAir.emplace_back(m_program->way(effect.index).next[site.index()], lift(site, count));
        for (const auto& [to, pile] : inTheAir)
            to.exists() ? drop(to, pile, effect.under) : capture(pile, Effect::unchanged);
        break;
    }
    case Effect::Kind::Mark:
        snapshot.marks[effect.index] |= sites;
        m_freshMarks[effect.index] |= sites;
        break;
    case Effect::Kind::Unmark: snapshot.marks[effect.index] -= sites; break;
    case Effect::Kind::Set: snapshot.stored[effect.index] = wholeNumber(evaluator().number(effect.value)); break;
    case Effect::Kind::Again: turn.again = true; break;
    case Effect::Kind::Miss: turn.miss(seat); break;
    case Effect::Kind::Skip: turn.miss(turn.following(m_program->order)); break;
    case Effect::Kind::Reverse: turn.reversed = !turn.reversed; break;
    case Effect::Kind::Draw:
        turn.deck = static_cast<std::uint8_t>(effect.index + 1);
        turn.drawnAt = now.to.empty() ? 0 : static_cast<std::uint16_t>(now.to.first().index() + 1);
        break;
    }
}

void Workpiece::finish(bool passed)
{
    for (std::size_t mark = 0; mark < snapshot.marks.size(); ++mark) {
        if (m_program->marks[mark].lasts == MarkKind::Lasts::OneMove)
            snapshot.marks[mark] &= m_freshMarks[mark];
    }
    snapshot.turn.finishMove(seat, passed, m_progress, m_program->order);
}

} // namespace tafla::rules
