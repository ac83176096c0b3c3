#include "table/Tracker.h"

#include "rules/Scripted.h"
#include "table/Adoption.h"
#include "table/Diagnosis.h"
#include "table/ExactSensing.h"

namespace tafla::table {

Tracker::Tracker(rules::GamePtr game, LookMap looks)
    : m_game(std::move(game)),
      m_looks(std::move(looks)),
      m_atStart(Prospects(rules::Cursor(m_game), m_looks, {}).expected()),
      m_sensed(m_game->board().siteCount())
{
}

void Tracker::setRealDice(bool real)
{
    m_seating.realDice = real;
    if (m_prospects)
        foresee(m_prospects->cursor());
}

void Tracker::follow(const rules::Cursor& cursor, std::span<const record::Occupant> seats, Arrival arrival)
{
    m_seating = {.realDice = m_seating.realDice};
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
        if (seats[seat].kind == record::Occupant::Kind::Physical)
            m_seating.movers.insert(board::Seat(seat));
        if (seats[seat].isShown())
            m_seating.shown.insert(board::Seat(seat));
    }

    m_mayRetract = std::ranges::all_of(seats, [](const record::Occupant& seat) {
        return seat.kind == record::Occupant::Kind::Physical || seat.kind == record::Occupant::Kind::Computer;
    });

    // A script's move may have shown a card, so pieces alone never take one back.
    if (rules::scripted(*m_game)) {
        m_mayRetract = false;
        m_lastTurn.reset();
    }

    // Replacing a move may undo the dice and computers that came after it, but never another person's move.
    if (m_lastTurn && arrival == Arrival::Move && cursor.ply() > m_lastTurn->second) {
        const rules::Actors last = m_prospects->cursor().actors();
        if (!last.chance && seats[last.seats.first().index()].kind != record::Occupant::Kind::Computer)
            m_lastTurn.reset();
    } else if (arrival != Arrival::Move) {
        m_lastTurn.reset();
    }
    foresee(cursor);

    if (arrival == Arrival::Assumed || m_seen.empty()) {
        m_standing = m_seen = expected();
        std::ranges::fill(m_standingCounts, std::nullopt);
    } else if (arrival == Arrival::Jump) {
        m_standing = m_seen;
    }
    if (arrival != Arrival::Move)
        m_restoring = arrival == Arrival::Jump;
    m_insisting = m_insisting && arrival == Arrival::Move;
    excuseUnsensedSites();
    m_complaint.reset();
    m_midMove = m_waiting = false;
}

void Tracker::foresee(rules::Cursor cursor)
{
    const int undoable = m_lastTurn ? cursor.ply() - m_lastTurn->first : 0;
    m_question.reset();
    m_sawTakeBack = false;
    if (m_prospects)
        m_spent.emplace(std::move(*m_prospects));
    m_prospects.emplace(std::move(cursor), m_looks, m_seating, !m_standingCounts.empty(), undoable);
}

void Tracker::lookAhead()
{
    m_spent.reset();
    m_prospects->singles();
}

Verdict Tracker::judge(const Glimpse& sensed)
{
    const Glimpse glimpse = sharpened(sensed, m_looks, m_seen);
    take(glimpse);
    takeCounts(glimpse);
    m_waiting = false;

    // Once a finished game stands on the table, people may do with the pieces as they like.
    if (m_standing == expected() && m_prospects->cursor().outcome().over && !m_restoring)
        return raise({});

    Ranking ranking(*m_prospects, glimpse, m_standing, m_restoring);
    std::optional<Verdict> verdict = m_restoring && m_insisting ? std::nullopt : weigh(ranking.fitting(), glimpse);
    return verdict ? std::move(*verdict) : findFault(ranking, glimpse);
}

void Tracker::take(const Glimpse& glimpse)
{
    m_hasLooked = true;
    m_covered.clear();
    for (int index = 0; index < std::ssize(m_seen); ++index) {
        const board::Site site(index);
        m_sensed[index] = m_sensed[index] || glimpse.senses(site);
        if (glimpse.isCovered(site))
            m_covered.push_back(site);
        if (glimpse.suggests(site, expected()[index]))
            m_standing[index] = m_seen[index] = expected()[index];
        else if (glimpse.rulesOut(site, m_seen[index]) && glimpse.likeliest(site) < std::ssize(m_looks.infos()))
            m_seen[index] = glimpse.likeliest(site);
    }
    excuseUnsensedSites();
}

void Tracker::takeCounts(const Glimpse& glimpse)
{
    if (m_standingCounts.empty()) {
        if (std::ranges::none_of(glimpse.sites, [](const device::SiteReading& site) { return site.count.has_value(); }))
            return;
        m_standingCounts.resize(m_standing.size());
        foresee(m_prospects->cursor());
    }
    for (int index = 0; index < std::ssize(m_standingCounts); ++index) {
        const board::Site site(index);
        if (!glimpse.sees(site))
            continue;
        const int wanted = m_prospects->expectedCounts()[index];
        const std::optional<int> seen = glimpse.count(site);
        std::optional<int>& standing = m_standingCounts[index];
        // Nobody waits for a large heap that has been seen to, and is counted one out.
        constexpr int largeHeap = 6;
        const bool nearEnough = seen && seen != standing && std::abs(*seen - wanted) <= wanted / largeHeap;
        if (!seen || m_restoring)
            standing = seen;
        else if (seen == wanted || nearEnough || !standing)
            standing = wanted;
    }
}

/// Nothing, if no candidate is worth mentioning.
std::optional<Verdict> Tracker::weigh(std::span<const Candidate> ranked, const Glimpse& glimpse)
{
    // A question that is open stays so on less evidence, or noise would ask it again and again.
    if (ranked.empty() || ranked.front().score <= (m_question ? 0 : scoreToMention))
        return {};
    Decision decision = decide(ranked, *m_prospects);
    const Prospect& best = *decision.contenders.front();
    const bool farFetched = best.undone > 0 || best.lostRolls > 0;
    if (const std::vector<Difference> wrong = faults();
        farFetched && !wrong.empty() && !diagnose({wrong, owed()}, *m_prospects, m_looks))
        return {};

    if (isStillCounting(glimpse, best, *m_prospects, m_looks)) {
        m_midMove = true;
        return raise({});
    }

    // An exact input misses no move, so there a piece that goes on has been slid.
    if (best.undone > 0 && !m_sawTakeBack && !m_looks.isRefined() && mayBeEarlyMove(best))
        decision.isClear = false;
    if (!decision.isClear)
        return glimpse.lasting ? ask(decision) : Verdict();
    if (m_acceptance == Acceptance::Confirmed)
        return ask(decision);
    if (glimpse.readings < readingsToGiveUpWaiting && mayBeUnfinished(best, *m_prospects)) {
        m_waiting = true;
        return Verdict();
    }
    Verdict verdict = accept(best);
    for (const Prospect* choice : decision.passedOver)
        verdict.choices.push_back(m_prospects->answerFor(*choice).text);
    return verdict;
}

/// A piece that has gone on from where the last move left it may be a replacement, or a move before its turn.
bool Tracker::mayBeEarlyMove(const Prospect& replacement)
{
    std::vector<board::Site> stirred;
    bool revisesLastMove = false;
    Looks shown = expected();
    for (const LookChange& change : replacement.changes)
        shown[change.site.index()] = change.look;
    for (int index = 0; index < std::ssize(shown); ++index) {
        if (!m_sensed[index] || shown[index] == m_standing[index])
            continue;
        stirred.emplace_back(index);
        revisesLastMove = revisesLastMove || m_prospects->takenBack()->changesSite(stirred.back());
    }
    // No early move puts several heaps back just as they were.
    return revisesLastMove && replacement.counts.size() <= 2 && m_prospects->laterMoveChanges(stirred);
}

Verdict Tracker::findFault(Ranking& ranking, const Glimpse& glimpse)
{
    const std::vector<Difference> wrong = faults();
    if (!wrong.empty() && !glimpse.lasting)
        return {};
    m_midMove = false;
    m_question.reset();
    if (m_restoring) {
        // Whatever differs is simply still to be done.
        m_standing = m_seen;
        m_restoring = !owed().empty();
        return raise({});
    }
    if (wrong.empty())
        return raise({});
    std::optional<Complaint> complaint = diagnose({wrong, owed()}, *m_prospects, m_looks);
    m_midMove = !complaint;
    if (m_midMove)
        return raise({});

    const bool retracts = m_mayRetract && m_acceptance == Acceptance::Automatic;
    if (const int plies = retracts ? pliesRetracted(glimpse, *m_prospects, m_looks, m_seating) : 0; plies > 0) {
        m_standing = m_seen;
        std::ranges::fill(m_standingCounts, std::nullopt);
        m_lastTurn.reset();
        return {.undone = plies};
    }
    if (ranking.showsTakeBack()) {
        m_sawTakeBack = true;
        m_answers = {m_prospects->takenBack()};
        m_question = {Question::Kind::TakeBack,
                      Message("table", "The pieces stand as they did before the last move."),
                      {{.undone = m_answers[0]->undone, .text = Message("table", "Take it back").text()}}};
    } else if (const std::vector<Candidate> plain = ranking.despiteStrays(); !plain.empty()) {
        // One misread cell must not hold up a game. But where pieces are only added, the stray may be the move.
        Decision decision = decide(plain, *m_prospects);
        const Prospect& best = *decision.contenders.front();
        const bool liftsAPiece = std::ranges::any_of(best.changes, [&](const LookChange& change) {
            return m_sensed[change.site.index()] && expected()[change.site.index()] != device::emptyLook;
        });
        if (decision.isClear && liftsAPiece && owed().empty() && plain.size() == 1
            && m_acceptance == Acceptance::Automatic && !mayBeUnfinished(best, *m_prospects)) {
            const Looks seen = m_seen;
            Verdict verdict = accept(best);
            m_seen = seen; // The strays are still to be complained about.
            for (const LookChange& change : best.changes)
                m_seen[change.site.index()] = change.look;
            return verdict;
        }
        decision.isClear = false;
        m_answers = decision.contenders;
        m_question = questionAbout(decision, *m_prospects);
        m_question->text = Message("table", "If the table is right after all, say which move was made.");
    }
    return raise(std::move(complaint));
}

Verdict Tracker::adopt(const Glimpse& glimpse)
{
    if (!glimpse.lasting)
        return {};
    auto state = adoptPosition(m_game, m_looks, sharpened(glimpse, m_looks, m_seen));
    if (!state)
        return raise(std::move(state.error()));
    return {.adopted = std::move(*state)};
}

Verdict Tracker::answer(std::size_t index)
{
    return m_question && index < m_answers.size() ? accept(*m_answers[index]) : Verdict();
}

std::vector<Difference> Tracker::owed() const
{
    std::vector<Difference> differences;
    for (int site = 0; site < std::ssize(m_standing); ++site) {
        Difference difference{board::Site(site), m_standing[site], expected()[site]};
        if (!m_standingCounts.empty() && m_standingCounts[site])
            difference.surplus = *m_standingCounts[site] - m_prospects->expectedCounts()[site];
        if (difference.is != difference.should || difference.surplus != 0)
            differences.push_back(difference);
    }
    return differences;
}

bool Tracker::awaitsScreen()
{
    return rules::scripted(*m_game) && m_prospects->singles().empty();
}

bool Tracker::isCleared() const
{
    bool bare = true;
    bool asAtStart = true;
    for (std::size_t site = 0; site < m_seen.size(); ++site) {
        bare = bare && (!m_sensed[site] || m_seen[site] == device::emptyLook);
        asAtStart = asAtStart && (!m_sensed[site] || m_seen[site] == m_atStart[site]);
    }
    return m_hasLooked && (bare || asAtStart);
}

/// Nobody waits for a site that no input senses. Before the first reading, those are taken to be the supplies.
void Tracker::excuseUnsensedSites()
{
    for (int site = 0; site < std::ssize(m_standing); ++site) {
        if (m_hasLooked ? !m_sensed[site] : m_game->board()[board::Site(site)].kind == board::SiteKind::OffBoard)
            m_standing[site] = m_seen[site] = expected()[site];
    }
}

Verdict Tracker::accept(const Prospect& prospect)
{
    m_standing = expected();
    for (const LookChange& change : prospect.changes)
        m_standing[change.site.index()] = change.look;
    m_seen = m_standing;
    if (!m_standingCounts.empty()) {
        std::vector<int> counts = m_prospects->expectedCounts();
        for (const CountChange& change : prospect.counts)
            counts[change.site.index()] = change.count;
        for (std::size_t site = 0; site < counts.size(); ++site)
            m_standingCounts[site] = m_standingCounts[site] ? std::optional(counts[site]) : std::nullopt;
    }
    m_restoring = false;
    m_question.reset();

    const auto plyAfter = [&](const Prospect& one) {
        return m_prospects->cursor().ply() - one.undone + static_cast<int>(one.moves.size());
    };
    m_lastTurn =
        prospect.parent ? std::optional(std::pair(plyAfter(*prospect.parent), plyAfter(prospect))) : std::nullopt;
    return {.undone = prospect.undone, .moves = prospect.moves};
}

Verdict Tracker::ask(const Decision& decision)
{
    m_midMove = false;
    // Noise may reorder the contenders, but the buttons must not move under a finger.
    if (!m_question || (m_question->kind == Question::Kind::Confirm) != decision.isClear
        || !std::ranges::is_permutation(m_answers, decision.contenders)) {
        m_answers = decision.contenders;
        m_question = questionAbout(decision, *m_prospects);
    }
    if (decision.isClear)
        return raise({});
    Complaint complaint{Complaint::Kind::Ambiguous, m_question->text};
    for (const LookChange& change : m_answers.front()->changes) {
        if (m_sensed[change.site.index()])
            complaint.sites.push_back(change.site);
    }
    return raise(std::move(complaint));
}

/// `m_seen` changes only on sure evidence and back on fair evidence, so a fault does not come and go with noise.
std::vector<Difference> Tracker::faults() const
{
    std::vector<Difference> wrong;
    for (int site = 0; site < std::ssize(m_seen); ++site) {
        const bool isOwed = m_standing[site] != expected()[site];
        const bool onItsWay = isOwed && (m_seen[site] == m_standing[site] || m_seen[site] == device::emptyLook);
        if (m_seen[site] != expected()[site] && !onItsWay)
            wrong.push_back({board::Site(site), m_seen[site], expected()[site]});
    }
    return wrong;
}

Verdict Tracker::raise(std::optional<Complaint> complaint)
{
    const bool isNew = complaint && complaint != m_complaint;
    m_complaint = std::move(complaint);
    return {.complaint = isNew ? m_complaint : std::nullopt};
}

} // namespace tafla::table
