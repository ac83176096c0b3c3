#include "rules/plain/Refusals.h"

#include <algorithm>

namespace tafla::rules {
namespace {

enum class Fit : std::uint8_t { None, Begins, Whole };

Fit fitOf(const Attempt& attempt, const Part& part)
{
    const Action action = part.rule->action;
    if (action == Action::Place) {
        std::vector<Site> covered = attempt.to;
        std::ranges::sort(covered);
        return !attempt.from.exists() && covered == part.to ? Fit::Whole : Fit::None;
    }
    // A lone click on a piece picks it up.
    const bool loneClick = !attempt.from.exists() && attempt.to.size() == 1;
    const std::span<const Site> landings = loneClick ? std::span<const Site>() : attempt.to;
    if (action == Action::Pass || (loneClick ? attempt.to[0] : attempt.from) != part.from)
        return Fit::None;
    if (action != Action::Move)
        return landings.empty() || std::ranges::equal(landings, part.to) ? Fit::Whole : Fit::None;
    if (std::ranges::equal(landings, part.to) || (landings.size() == 1 && landings[0] == part.to.back()))
        return Fit::Whole;
    return landings.size() < part.to.size() && std::ranges::equal(landings, std::span(part.to).first(landings.size()))
               ? Fit::Begins
               : Fit::None;
}

/// For an attempt that makes a legal first action and goes on: nothing against it if a legal move goes on so, or else
/// the sentence of the follow-up where it strays. No answer for any other attempt.
std::optional<Message> judgeFollowUp(const Attempt& attempt, const std::vector<Candidate>& candidates)
{
    std::vector<Site> tried = attempt.to;
    if (attempt.from.exists())
        tried.insert(tried.begin(), attempt.from);
    std::optional<Message> why;
    std::size_t mostMatched = 0;
    for (const Candidate& candidate : candidates) {
        std::size_t matched = 0;
        for (const Part& part : candidate.legal() ? std::span(candidate.play.parts) : std::span<const Part>()) {
            std::vector<Site> sites = part.rule->action == Action::Sow ? std::vector<Site>() : part.to;
            if (part.from.exists())
                sites.insert(sites.begin(), part.from);
            const auto rest = std::span(tried).subspan(matched);
            const auto [stray, unused] = std::ranges::mismatch(rest, sites);
            if (matched > 0 && stray == rest.end() && !rest.empty())
                return Message();
            if (unused == sites.end()) {
                matched += sites.size();
                continue;
            }
            if (matched > mostMatched && stray != rest.end()) {
                mostMatched = matched;
                why = part.rule->why.empty() ? Message("rules", "The move cannot go on like that.") : part.rule->why;
            }
            break;
        }
    }
    return why;
}

/// Looks through the rules for the one that came nearest to allowing an attempt that the geometry refuses.
class NearestMiss {
public:
    NearestMiss(const Program& program, const Interpreter& interpreter, const Snapshot& snapshot)
        : m_program(program),
          m_snapshot(snapshot),
          m_seat(program.order[snapshot.turn.place]),
          m_evaluator(interpreter.evaluator(snapshot, m_moment))
    {
    }

    Message of(const Attempt& attempt)
    {
        const bool loneClick = !attempt.from.exists() && attempt.to.size() == 1;
        note(0, Message("rules", "The rules allow no such move."));
        for (const Rule& rule : m_program.seats[m_seat].rules) {
            if (rule.followsOnly || rule.action == Action::Pass)
                continue;
            if (rule.action == Action::Place && !attempt.from.exists()) {
                for (const Variant& variant : rule.variants)
                    placing(rule, variant, attempt.to);
            } else if (rule.action != Action::Place && (attempt.from.exists() || loneClick)) {
                lifting(rule, loneClick ? attempt.to[0] : attempt.from,
                        loneClick || attempt.to.empty() ? Site() : attempt.to.front());
            }
        }
        return m_why;
    }

private:
    /// At each nearness, the game's own sentence beats a general one.
    void note(int nearness, const Message& general, const Message& own = {})
    {
        const int rank = 2 * nearness + !own.empty();
        if (rank > m_rank) {
            m_rank = rank;
            m_why = own.empty() ? general : own;
        }
    }

    /// False if one of the variant's conditions rules it out before any site is chosen.
    bool inForce(const Variant& variant) const
    {
        return std::ranges::all_of(variant.before, [&](const Clause& clause) {
            return (m_program.exprs.reads(clause.expr) & reads::route) != 0 || m_evaluator.holds(clause.expr);
        });
    }

    void noteTarget(int nearness, const Variant& variant, std::span<const Site> sites)
    {
        for (const Clause& clause : variant.to) {
            const SiteSet open = m_evaluator.sites(clause.expr);
            for (const Site site : sites) {
                if (open.contains(site))
                    continue;
                const std::string& name = m_program.nameOf(site);
                const Piece there = m_snapshot[site].top();
                const bool taken = there.exists() && m_program.exprs.admits(clause.expr, there) == false;
                return note(nearness,
                            taken ? Message("rules", "%1 is taken.").with(name)
                                  : Message("rules", "That piece cannot go to %1.").with(name),
                            clause.why);
            }
        }
    }

    void placing(const Rule& rule, const Variant& variant, std::vector<Site> sites)
    {
        const PieceKind& kind = m_program.kinds[variant.kind];
        std::ranges::sort(sites);
        bool fits = !kind.hasForm() && sites.size() == 1;
        for (int placement = 0; !fits && placement < kind.form.placementCount(); ++placement)
            fits = std::ranges::equal(kind.form.placement(placement), sites);
        if (!fits)
            return note(1, Message("rules", "No piece has that shape."));
        if (kind.supplySlot >= 0 && m_snapshot.stored[kind.supplySlot + m_seat] <= 0)
            return note(2, Message("rules", "You have no such piece left."));
        if (!inForce(variant))
            return note(2, Message("rules", "That piece cannot be placed now."), rule.why);

        noteTarget(5, variant, sites);
        const auto touch =
            std::ranges::find_if(variant.touch, [&](const Touch& entry) { return m_evaluator.holds(entry.when); });
        if (touch != variant.touch.end())
            note(4, Message("rules", "The piece does not touch where it must."), touch->at.why);
    }

    void lifting(const Rule& rule, Site from, Site to)
    {
        const Piece piece = m_snapshot[from].top();
        m_moment.from = SiteSet(from);
        if (!m_evaluator.sites(rule.from).contains(from)) {
            if (!piece.exists())
                return note(1, Message("rules", "There is no piece on %1.").with(m_program.nameOf(from)));
            if (piece.owner.exists() && piece.owner != Seat(m_seat) && rule.action == Action::Move)
                return note(3, Message("rules", "The piece on %1 is not yours.").with(m_program.nameOf(from)));
            return note(2, Message("rules", "That piece cannot be played now."),
                        rule.action == Action::Move ? Message() : rule.why);
        }
        for (const Variant& variant : rule.variants) {
            if (!to.exists() || rule.action != Action::Move) {
                note(4, Message("rules", "That piece has no move."),
                     rule.action == Action::Move ? Message() : rule.why);
                continue;
            }
            if (!inForce(variant)) {
                note(3, Message("rules", "That piece cannot be played now."));
                continue;
            }
            const auto reaches = [&](Leniency leniency) {
                return std::ranges::count(routesFrom(m_program, m_evaluator, rule, variant, from, leniency), to,
                                          &Route::to)
                       > 0;
            };
            note(4, Message("rules", "That piece cannot go to %1.").with(m_program.nameOf(to)), rule.why);
            if (reaches(Leniency::AnyTarget) && m_snapshot[to].top().owner == Seat(m_seat) && !m_program.piles)
                note(7, Message("rules", "Your own piece stands on %1.").with(m_program.nameOf(to)));
            else if (reaches(Leniency::AnyTarget))
                noteTarget(6, variant, {&to, 1});
            else if (reaches(Leniency::AnyTargetAndPath))
                note(5, Message("rules", "The way to %1 is blocked.").with(m_program.nameOf(to)));
        }
    }

    const Program& m_program;
    const Snapshot& m_snapshot;
    int m_seat;
    Moment m_moment;
    Evaluator m_evaluator;
    int m_rank = -1;
    Message m_why;
};

} // namespace

Message explainRefusal(const Program& program, const Interpreter& interpreter, const Snapshot& snapshot,
                       const Attempt& attempt, bool whole)
{
    if (interpreter.finish(snapshot).cause != Finish::Cause::NotOver)
        return Message("rules", "The game is over.");
    if (program.awaitsChance(snapshot.turn))
        return snapshot.turn.deck ? Message("rules", "A card must be drawn first.")
                                  : Message("rules", "The dice must be rolled first.");

    const std::vector<Candidate> candidates = interpreter.candidates(snapshot);
    const Candidate* nearest = nullptr;
    for (const Candidate& candidate : candidates) {
        if (candidate.play.kind == Play::Kind::ForcedPass)
            return Message("rules", "You have no move, and must pass.");
        const Fit fit = fitOf(attempt, candidate.play.parts.front());
        if (fit == Fit::None || (whole && fit == Fit::Begins))
            continue;
        if (candidate.fault >= Candidate::Fault::Repeated && (!whole || candidate.play.parts.size() == 1))
            return {};
        if (candidate.fault < Candidate::Fault::Repeated && (!nearest || candidate.fault > nearest->fault))
            nearest = &candidate;
    }
    if (const std::optional<Message> why = whole || nearest ? std::nullopt : judgeFollowUp(attempt, candidates))
        return *why;
    // That another move must be played says more than a condition of one that could not be played anyway.
    const auto leader = std::ranges::find_if(candidates, &Candidate::legal);
    if (nearest && nearest->fault == Candidate::Fault::Before && leader != candidates.end()) {
        const Rule& leading = *leader->play.parts.front().rule;
        if (leading.priority > nearest->play.parts.front().rule->priority && !leading.must.empty())
            return leading.must;
    }
    if (nearest && !nearest->why.empty())
        return nearest->why;
    if (nearest)
        return Message("rules", "That breaks the rule on line %1 of the game's file.")
            .with(nearest->play.parts.back().rule->line);
    return NearestMiss(program, interpreter, snapshot).of(attempt);
}

} // namespace tafla::rules
