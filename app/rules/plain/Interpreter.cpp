#include "rules/plain/Interpreter.h"

#include <algorithm>

namespace tafla::rules {

SiteSet Interpreter::attacked(const Snapshot& snapshot, int seat) const
{
    SiteSet result;
    Moment moment;
    const Evaluator judge = evaluator(snapshot, moment);
    for (int attacker = 0; attacker < m_program.seatCount(); ++attacker) {
        if (m_program.seats[seat].team.contains(Seat(attacker)))
            continue;
        for (const Rule& rule : m_program.seats[attacker].threats) {
            for (const Site from : judge.sites(rule.from)) {
                for (const Variant& variant : rule.variants) {
                    moment = {.from = SiteSet(from)};
                    for (const Route& route : routesFrom(m_program, judge, rule, variant, from)) {
                        moment = {SiteSet(from), route.over, SiteSet(route.to), {}, route.steps};
                        if (std::ranges::all_of(variant.before,
                                                [&](const Clause& clause) { return judge.holds(clause.expr); }))
                            result.insert(route.to);
                    }
                }
            }
        }
    }
    return result;
}

bool Interpreter::stuck(const Snapshot& snapshot, int seat) const
{
    return !m_program.awaitsChance(snapshot.turn) && legalCount(snapshot, seat) == 0;
}

std::uint64_t Interpreter::hashOf(const Snapshot& snapshot, Op which) const
{
    if (which == Op::RepeatsBoard)
        return m_layout.boardHash(m_layout.pack(snapshot).words.data());

    // A short mark that allows no move, such as an en passant that nobody can take, makes no new position.
    Snapshot plain = snapshot;
    for (std::size_t mark = 0; mark < plain.marks.size(); ++mark) {
        if (m_program.marks[mark].lasts == MarkKind::Lasts::OneMove)
            plain.marks[mark] = {};
    }
    const int seat = m_program.order[snapshot.turn.place];
    const bool idle = plain != snapshot && !(m_program.readsInMoves & reads::repeats)
                      && legalCount(plain, seat) == legalCount(snapshot, seat);
    return m_layout.positionHash(m_layout.pack(idle ? plain : snapshot).words.data());
}

int Interpreter::repeats(const Snapshot& snapshot, Op which) const
{
    return static_cast<int>(std::ranges::count(m_history, hashOf(snapshot, which)));
}

History Interpreter::historyWith(const Snapshot& snapshot) const
{
    const unsigned read = m_claims == Claims::Automatic ? m_program.reads : m_program.readsWithoutClaims;
    History longer = m_history;
    if (read & reads::repeatsBoard)
        longer.push_back(hashOf(snapshot, Op::RepeatsBoard));
    if (read & reads::repeatsPosition)
        longer.push_back(hashOf(snapshot, Op::RepeatsPosition));
    return longer;
}

std::optional<std::vector<Candidate>> Interpreter::seatMoves(const Snapshot& snapshot, int seat, const Part* like) const
{
    // To a move's laws, the state that it starts from is already history.
    const Interpreter later(m_program, m_layout,
                            m_program.readsInMoves & reads::repeats ? historyWith(snapshot) : History(), m_claims);
    return MoveFinder(m_program, later).find(snapshot, seat, like);
}

std::vector<Candidate> Interpreter::candidatesLike(const Snapshot& snapshot, const Part& first) const
{
    return seatMoves(snapshot, m_program.order[snapshot.turn.place], &first).value_or(std::vector<Candidate>());
}

int Interpreter::legalCount(const Snapshot& snapshot, int seat) const
{
    const std::optional<std::vector<Candidate>> found = seatMoves(snapshot, seat);
    // A seat whose moves never end is not stuck; the game stops with another message when its turn comes.
    return found ? static_cast<int>(std::ranges::count_if(*found, &Candidate::legal)) : 1;
}

std::vector<Candidate> Interpreter::chances(const Snapshot& snapshot) const
{
    std::vector<Candidate> result;
    if (snapshot.turn.deck == 0) {
        for (int index = 0; std::cmp_less(index, m_program.throws.size()); ++index) {
            result.push_back({.play = {Play::Kind::Roll, index}, .identity = {-5, index}, .result = snapshot});
            result.back().result.turn.roll = static_cast<std::uint16_t>(index + 1);
        }
        return result;
    }

    const int deckIndex = snapshot.turn.deck - 1;
    const Deck& deck = m_program.decks[deckIndex];
    for (int index = 0; std::cmp_less(index, deck.cards.size()); ++index) {
        const std::uint64_t left = deck.cards[index].copies & ~snapshot.drawn[deckIndex];
        if (left == 0)
            continue;
        Workpiece work(m_program, *this, snapshot, snapshot.turn.mover);
        work.now.to = snapshot.turn.drawnAt == 0 ? SiteSet() : SiteSet(Site(snapshot.turn.drawnAt - 1));
        for (const Effect& effect : deck.cards[index].effects[work.seat]) {
            if (work.evaluator().holds(effect.when))
                work.perform(effect, effect.sites == noExpr ? SiteSet() : work.evaluator().sites(effect.sites),
                             effect.kinds.empty() ? -1 : effect.kinds[0]);
        }
        std::uint64_t& drawn = work.snapshot.drawn[deckIndex];
        drawn |= left & (~left + 1);
        drawn = drawn == deck.whole ? 0 : drawn;
        work.snapshot.turn.finishDraw(m_program.order);
        result.push_back(
            {.play = {Play::Kind::Card, index}, .identity = {-6, index}, .result = std::move(work.snapshot)});
    }
    return result;
}

std::vector<Candidate> Interpreter::candidates(const Snapshot& snapshot) const
{
    if (m_program.awaitsChance(snapshot.turn))
        return chances(snapshot);
    const int seat = m_program.order[snapshot.turn.place];
    std::optional<std::vector<Candidate>> found = seatMoves(snapshot, seat);
    if (!found)
        return {};
    if (m_program.whenStuck != WhenStuck::Pass || std::ranges::any_of(*found, &Candidate::legal))
        return std::move(*found);

    bool worthGoingOn = !m_program.throws.empty();
    for (int other = 0; other < m_program.seatCount(); ++other)
        worthGoingOn = worthGoingOn || (other != seat && legalCount(snapshot, other) > 0);
    if (worthGoingOn) {
        Workpiece work(m_program, *this, snapshot, seat);
        work.finish(true);
        found->push_back({.play = {Play::Kind::ForcedPass}, .identity = {-7}, .result = std::move(work.snapshot)});
    }
    return std::move(*found);
}

Finish Interpreter::finish(const Snapshot& snapshot) const
{
    const Turn& turn = snapshot.turn;
    if (turn.overflowed)
        return {Finish::Cause::TallPile};
    const Moment moment;
    for (int index = 0; turn.deck == 0 && std::cmp_less(index, m_program.endings.size()); ++index) {
        const Ending& ending = m_program.endings[index];
        if (ending.claim && m_claims == Claims::Ignored)
            continue;
        // With "each", the mover is asked first.
        const int first = ending.speaker == Speaker::Next ? m_program.order[turn.place] : turn.mover;
        for (int offset = 0; offset < (ending.speaker == Speaker::Each ? m_program.seatCount() : 1); ++offset) {
            const int seat = (first + offset) % m_program.seatCount();
            if (evaluator(snapshot, moment).holds(ending.when[seat]))
                return {Finish::Cause::Ending, index, seat};
        }
    }
    if (turn.played >= mostMovesInAGame)
        return {Finish::Cause::LongGame};
    if (std::ranges::any_of(candidates(snapshot), &Candidate::legal))
        return {};
    return {seatMoves(snapshot, m_program.order[turn.place]) ? Finish::Cause::NoMoves : Finish::Cause::LongMove};
}

std::vector<Candidate> Interpreter::moves(const Snapshot& snapshot) const
{
    std::vector<Candidate> found =
        finish(snapshot).cause == Finish::Cause::NotOver ? candidates(snapshot) : std::vector<Candidate>();
    std::erase_if(found, [](const Candidate& candidate) { return !candidate.legal(); });
    return found;
}

Snapshot Interpreter::play(const Snapshot& snapshot, Candidate move)
{
    if (!m_program.awaitsChance(snapshot.turn))
        m_history = historyWith(snapshot);
    settle(move.result);
    return std::move(move.result);
}

void Interpreter::settle(Snapshot& snapshot) const
{
    const auto isStuck = [&](const Snapshot& at) { return stuck(at, m_program.order[at.turn.place]); };
    if (m_program.whenStuck != WhenStuck::Skip || !isStuck(snapshot))
        return;
    if (!m_program.throws.empty()) {
        // The lost turn counts as a move, so that a game in which nobody can move still reaches its limit.
        ++snapshot.turn.played;
        snapshot.turn.advance(m_program.order);
        return;
    }
    Snapshot later = snapshot;
    for (std::size_t tries = 0; tries < m_program.order.size(); ++tries) {
        later.turn.missing = {};
        later.turn.advance(m_program.order);
        if (!isStuck(later)) {
            snapshot.turn.place = later.turn.place;
            return;
        }
    }
}

double Interpreter::score(const Snapshot& snapshot, int seat) const
{
    const Moment moment;
    return evaluator(snapshot, moment).number(m_program.seats[seat].score);
}

} // namespace tafla::rules
