#include "ai/eval/Aims.h"

#include "rules/plain/Evaluator.h"
#include "rules/program/Queries.h"

#include <algorithm>
#include <set>

namespace tafla::ai {
namespace {

using namespace rules;

/// For reading numbers at the start, where nothing is attacked, stuck or repeated that matters here.
class CalmOutlook final : public Outlook {
public:
    SiteSet attacked(const Snapshot& /*snapshot*/, int /*seat*/) const override { return {}; }
    bool stuck(const Snapshot& /*snapshot*/, int /*seat*/) const override { return false; }
    int repeats(const Snapshot& /*snapshot*/, Op /*which*/) const override { return 0; }
};

class AimReader {
public:
    AimReader(const Program& program, Aims& aims) : m_program(program), m_exprs(program.exprs), m_aims(aims) {}

    void read()
    {
        for (m_seat = 0; m_seat < m_program.seatCount(); ++m_seat) {
            const SeatRules& seat = m_program.seats[m_seat];
            for (const Ending& ending : m_program.endings)
                readEnding(ending);
            if (seat.score != noExpr)
                follow(seat.score, {m_program.lowestScoreWins ? -1 : 1, Source::Score});
            for (const Clause& law : seat.laws)
                follow(law.expr, {1, Source::Law});
        }
        for (m_seat = 0; m_seat < m_program.seatCount(); ++m_seat) {
            for (const Trigger& trigger : m_program.seats[m_seat].triggers)
                readTrigger(trigger);
            for (const Rule& rule : m_program.seats[m_seat].rules)
                readRule(rule);
        }
        m_aims.lines.assign(m_lines.begin(), m_lines.end());
    }

private:
    enum class Source : std::uint8_t { Ending, Score, Law, Reward };

    /// What the seat wants of an expression.
    struct Wish {
        int sign = 1;
        Source source = Source::Ending;
        bool suffices = false; ///< The game ends as soon as it holds.

        Wish times(int factor) const { return {sign * factor, source}; }
    };

    void readEnding(const Ending& ending)
    {
        const ExprId test = ending.when[m_seat];
        const int sign = ending.verdict == Verdict::Win ? 1 : ending.verdict == Verdict::Loss ? -1 : 0;
        m_aims.repetitionDecides |= ending.verdict != Verdict::Draw && (m_exprs.reads(test) & reads::repeats) != 0;
        follow(test, {sign, Source::Ending, true});
    }

    void readRule(const Rule& rule)
    {
        m_aims.fills |= rule.action == Action::Place;
        m_aims.removes |= rule.action == Action::Take;
        for (const Variant& variant : rule.variants) {
            readEffects(variant.effects);
            if (variant.followWhen != noExpr)
                follow(variant.followWhen, {1, Source::Reward});
        }
    }

    void readTrigger(const Trigger& trigger)
    {
        readEffects(trigger.effects);
        if (trigger.when == noExpr)
            return;
        const bool promotes = std::ranges::any_of(trigger.effects, [](const Effect& effect) {
            return effect.kind == Effect::Kind::Change && !effect.kinds.empty();
        });
        for (const ExprId part : m_exprs.conjuncts(trigger.when)) {
            if (promotes && m_exprs[part].op == Op::Any) {
                const ExprId set = m_exprs[part].arguments[0];
                addGoal(m_seat, {Goal::Prize::Promotion, kindsIn(set, m_seat), fixedPartOf(m_program, set)});
            }
        }
        follow(trigger.when, {1, Source::Reward});
    }

    void readEffects(const std::vector<Effect>& effects)
    {
        for (const Effect& effect : effects) {
            m_aims.extraTurns |= effect.kind == Effect::Kind::Again;
            m_aims.fills |= effect.kind == Effect::Kind::Add;
            m_aims.removes |= effect.kind == Effect::Kind::Remove;
            const bool flips = effect.kind == Effect::Kind::Change && effect.owner != Effect::unchanged;
            if (flips && (m_exprs.reads(effect.sites) & reads::route) != 0) {
                m_aims.flips = true;
                if (m_exprs[effect.sites].op == Op::Flanked)
                    m_aims.flankingWays = m_exprs[effect.sites].ways;
            }
        }
    }

    void follow(ExprId id, Wish wish)
    {
        // Shared parts would otherwise be walked once for each way to them.
        if (!m_followed.emplace(id, m_seat, wish.sign, wish.source, wish.suffices).second)
            return;
        const Expr& expr = m_exprs[id];
        const std::vector<ExprId>& parts = expr.arguments;
        switch (expr.op) {
        case Op::AnyOf:
            for (const ExprId part : parts)
                follow(part, wish);
            break;
        case Op::AllOf:
        case Op::Add:
        case Op::Least:
        case Op::Most:
        case Op::Floor:
        case Op::Choose:
            for (const ExprId part : parts)
                follow(part, wish.times(1));
            break;
        case Op::Multiply:
        case Op::Divide:
            follow(parts[0], wish.times(m_exprs.constantValue(parts[1]).value_or(1) < 0 ? -1 : 1));
            follow(parts[1], wish.times(m_exprs.constantValue(parts[0]).value_or(1) < 0 ? -1 : 1));
            break;
        case Op::Not: follow(parts[0], wish.times(-1)); break;
        case Op::Subtract: weighUp(parts[0], parts[1], wish); break;
        case Op::Less: weighUp(parts[1], parts[0], wish); break;
        case Op::Equal: weighUp(parts[0], parts[1], wish.times(atStart(parts[0]) > atStart(parts[1]) ? -1 : 1)); break;
        default:
            if (wish.sign != 0)
                note(expr, wish);
        }
    }

    void weighUp(ExprId more, ExprId less, Wish wish)
    {
        for (const auto& [count, bound] : {std::pair{more, less}, {less, more}}) {
            const int limit = wholeNumber(m_exprs.constantValue(bound).value_or(0));
            if (wish.source == Source::Ending && m_exprs[count].op == Op::Quiet)
                m_aims.quietLimit = std::max(m_aims.quietLimit, limit);
            if (wish.source == Source::Ending && m_exprs[count].op == Op::Played)
                m_aims.playedLimit = std::max(m_aims.playedLimit, limit);
        }
        follow(more, wish.times(1));
        follow(less, wish.times(-1));
    }

    void note(const Expr& expr, Wish wish)
    {
        const bool decides = wish.source == Source::Ending || wish.source == Source::Score;
        if (expr.op == Op::Any || expr.op == Op::Count || expr.op == Op::Pieces) {
            noteSet(expr, wish);
        } else if (decides && expr.op == Op::Stored) {
            m_aims.storedSigns.try_emplace(expr.index, wish.sign);
        } else if (decides && expr.op == Op::Groups) {
            m_aims.gathers = true;
        } else if (decides && expr.op == Op::Stuck) {
            m_aims.freedomSign = -wishOf(expr.index, wish);
            m_aims.materialSign = std::min(m_aims.materialSign, m_aims.freedomSign);
        } else if (decides && expr.op == Op::Connects && wish.sign > 0 && kindsIn(expr.arguments[0], m_seat) != 0) {
            Connection& connection = m_aims.connections[m_seat] = {.ways = expr.ways};
            for (const ExprId region : std::span(expr.arguments).subspan(1))
                connection.regions.push_back(fixedPartOf(m_program, region));
        }
    }

    void noteSet(const Expr& expr, Wish wish)
    {
        const ExprId set = expr.arguments[0];
        for (const ExprId part : m_exprs.conjuncts(set)) {
            if (m_exprs[part].op == Op::Lines || m_exprs[part].op == Op::ExactLines)
                return noteLines(m_exprs[part], wish);
            if (m_exprs[part].op == Op::Attacked && wish.sign < 0 && wish.source != Source::Reward) {
                m_aims.forbidsCheck |= wish.source == Source::Law;
                return noteRoyals(kindsIn(set, m_seat), m_seat);
            }
        }
        if (wish.source != Source::Ending && wish.source != Source::Score)
            return;
        if (expr.op == Op::Pieces && wish.source == Source::Score && wish.sign > 0)
            m_aims.tills[m_seat] |= fixedPartOf(m_program, set);
        if (expr.op != Op::Pieces && admits(m_exprs, set, Piece()) != false)
            return;

        const auto counted = [&](int seat) {
            return kindsIn(set, seat) & (expr.op == Op::Pieces ? kindsIn(expr.arguments[1], seat) : ~Kinds());
        };
        // A set that names no owner is taken to be about the seat's own pieces.
        for (int seat = 0; seat < m_program.seatCount(); ++seat) {
            if (counted(seat) != 0 && (seat == m_seat || counted(m_seat) == 0))
                notePieces(expr, seat, counted(seat), wish);
        }
    }

    void notePieces(const Expr& expr, int seat, Kinds kinds, Wish wish)
    {
        const ExprId set = expr.arguments[0];
        const SiteSet sites = fixedPartOf(m_program, set);
        const bool wanted = wishOf(seat, wish) > 0;
        const bool wins = wish.suffices && expr.op == Op::Any;
        if (sites != m_program.all) {
            if (wanted)
                addGoal(seat, {wins ? Goal::Prize::Win : Goal::Prize::Share, kinds, sites});
        } else if (admits(m_exprs, set, m_program.piece(std::countr_zero(kinds), Seat(seat))) == true) {
            if (!wanted)
                m_aims.materialSign = -1;
            else if (wish.source == Source::Ending && expr.op == Op::Any)
                noteRoyals(kinds, seat);
        }
    }

    /// Only what a seat starts with one or two of, beside other pieces.
    void noteRoyals(Kinds kinds, int seat)
    {
        int royal = 0;
        int others = 0;
        for (const board::Pile& pile : m_program.start.piles) {
            if (!pile.empty() && pile.top().owner == Seat(seat))
                ++(holdsKind(kinds, pile.top().kind) ? royal : others);
        }
        if (royal > 0 && royal <= 2 && others > 0)
            m_aims.royals |= kinds;
    }

    void noteLines(const Expr& expr, Wish wish)
    {
        // Lines that end the game outweigh those that only earn something.
        const bool ends = wish.source == Source::Ending;
        if (kindsIn(expr.arguments[0], m_seat) == 0 || wish.source == Source::Law
            || (m_aims.lineSign != 0 && (m_aims.lineSign != wish.sign || m_aims.linesEndGame != ends)))
            return;
        m_aims.lineSign = wish.sign;
        m_aims.linesEndGame = ends;
        if (!m_lineShapes.emplace(expr.index, expr.ways).second)
            return;
        for (const std::vector<Site>& line : linesAlong(m_program, expr.ways, expr.index)) {
            if (std::ranges::adjacent_find(line) == line.end())
                m_lines.insert(line);
        }
    }

    void addGoal(int seat, const Goal& goal)
    {
        if (goal.kinds != 0 && goal.sites != m_program.all)
            m_aims.goals[seat].push_back(goal);
    }

    Kinds kindsIn(ExprId set, int seat) const
    {
        Kinds kinds = 0;
        for (int kind = 0; kind < std::ssize(m_program.kinds); ++kind) {
            if (!m_program.kinds[kind].neutral && admits(m_exprs, set, m_program.piece(kind, Seat(seat))) != false)
                kinds |= Kinds{1} << kind;
        }
        return kinds;
    }

    int wishOf(int seat, Wish wish) const
    {
        return m_program.seats[m_seat].team.contains(Seat(seat)) ? wish.sign : -wish.sign;
    }

    double atStart(ExprId id) const
    {
        return rules::Evaluator(m_program, m_program.start, Moment(), CalmOutlook()).number(id);
    }

    const Program& m_program;
    const ExprPool& m_exprs;
    Aims& m_aims;
    int m_seat = 0; // For whom the expression speaks.
    std::set<std::tuple<ExprId, int, int, Source, bool>> m_followed;
    std::set<std::pair<int, std::vector<int>>> m_lineShapes;
    std::set<std::vector<Site>> m_lines;
};

} // namespace

std::optional<bool> admits(const ExprPool& exprs, ExprId set, Piece piece, Site site)
{
    const Expr& expr = exprs[set];
    switch (expr.op) {
    case Op::Fixed: return site.exists() ? exprs.fixedSites(set)->contains(site) : exprs.admits(set, piece);
    case Op::Mark: return site.exists() ? std::optional(false) : std::nullopt;
    case Op::Holds: return piece.exists() ? exprs.admits(expr.arguments[0], piece) : false;
    case Op::Complement: {
        const std::optional<bool> inner = admits(exprs, expr.arguments[0], piece, site);
        return inner ? std::optional(!*inner) : std::nullopt;
    }
    case Op::Union:
    case Op::Intersection: break;
    default: return exprs.admits(set, piece);
    }
    const bool decisive = expr.op == Op::Union;
    bool known = true;
    for (const ExprId argument : expr.arguments) {
        const std::optional<bool> part = admits(exprs, argument, piece, site);
        if (part == decisive)
            return decisive;
        known &= part.has_value();
    }
    return known ? std::optional(!decisive) : std::nullopt;
}

Aims::Aims(const rules::Program& program)
    : goals(program.seats.size()), connections(program.seats.size()), tills(program.seats.size())
{
    AimReader(program, *this).read();
}

} // namespace tafla::ai
