// Chooses for each move rule the quickest method that gives exactly its moves, and finds which of those need a trial.
#include "rules/fast/Analysis.h"
#include "rules/fast/Assembler.h"

#include <algorithm>
#include <set>

namespace tafla::rules::fast {
namespace {

using Method = Opening::Method;

/// Up to this many directions, shifting all pieces at once beats looking up each one.
constexpr std::size_t mostWaysToShift = 4;

/// An opening with the variants that it stands for.
struct Draft {
    const Rule* rule;
    std::vector<const Variant*> variants;
    Opening opening;
};

bool sameExprs(const std::vector<Clause>& a, const std::vector<Clause>& b)
{
    return std::ranges::equal(a, b, {}, &Clause::expr, &Clause::expr);
}

class OpeningPlanner {
public:
    OpeningPlanner(Assembler& assembler, int seat)
        : m_assembler(assembler),
          m_program(assembler.program()),
          m_pool(assembler.pool()),
          m_seatIndex(seat),
          m_source(m_program.seats[seat]),
          m_seat(assembler.code().seats[seat]),
          m_pieces(possiblePieces(m_program)),
          m_overlaps(m_program)
    {
        for (const Trigger& trigger : m_source.triggers) {
            m_laterReads |= m_pool.reads(trigger.when) | readsOf(m_pool, trigger.effects);
            m_triggersChoose |= offersChoice(trigger.effects);
        }
        for (const Clause& law : m_source.laws)
            m_laterReads |= m_pool.reads(law.expr);
    }

    void plan()
    {
        markCountable();
        std::set<int, std::greater<>> priorities;
        for (const Rule& rule : m_source.rules)
            priorities.insert(rule.priority);
        for (const int priority : priorities) {
            std::vector<Draft> level = draftLevel(priority);
            for (Draft& draft : level) {
                finishDraft(draft);
                draft.opening.index = static_cast<std::uint16_t>(m_seat.openings.size());
                m_seat.openings.push_back(std::move(draft.opening));
            }
            if (!level.empty())
                m_seat.levelEnds.push_back(static_cast<int>(m_seat.openings.size()));
        }
    }

private:
    const RuleCode& codeOf(const Rule& rule) const { return m_seat.rules[&rule - m_source.rules.data()]; }

    bool neverApplies(const Variant& variant) const
    {
        return std::ranges::any_of(variant.before,
                                   [&](const Clause& clause) { return m_pool.constantValue(clause.expr) == 0; });
    }

    /// What is read once the sites are chosen.
    unsigned laterReads(const Variant& variant) const
    {
        unsigned all = m_laterReads | readsOf(m_pool, variant.effects) | m_pool.reads(variant.followWhen);
        for (const std::vector<Clause>* clauses : {&variant.before, &variant.after}) {
            for (const Clause& clause : *clauses)
                all |= m_pool.reads(clause.expr);
        }
        return all;
    }

    void markCountable()
    {
        const bool judged = !m_source.laws.empty() || m_triggersChoose;
        for (RuleCode& rule : m_seat.rules) {
            for (std::size_t index = 0; index < rule.variants.size(); ++index) {
                const Variant& variant = rule.source->variants[index];
                rule.variants[index].countable = !judged && rule.source->action == Action::Place
                                                 && !m_program.kinds[variant.kind].hasForm() && variant.before.empty()
                                                 && variant.after.empty() && !offersChoice(variant.effects)
                                                 && rule.followUps.empty();
            }
        }
    }

    Draft draftOf(const Rule& rule, std::vector<const Variant*> variants, Method method) const
    {
        const RuleCode& code = codeOf(rule);
        const VariantCode& first = code.variants[variants[0] - rule.variants.data()];
        return {&rule,
                std::move(variants),
                {.method = method, .rule = &code, .variant = &first, .from = code.from, .target = first.target}};
    }

    bool isJumps(const Rule& rule) const
    {
        if (!rule.hops || !rule.chain || !rule.chain->revisit || !rule.followUps.empty() || m_program.piles
            || !m_source.laws.empty() || m_triggersChoose || (m_laterReads & reads::steps) || rule.choosesCount()
            || wholeValue(m_pool, rule.leastCount) != 1)
            return false;
        // Jumps are not made hop by hop, so they would not clear the marks where the piece touches down.
        if (!m_assembler.code().touchedMarks.empty())
            return false;
        const Variant& model = rule.variants[0];
        const ExprId prey = model.legs[0].to;
        const auto alsoMoves = [&](Piece piece) {
            return m_pool.admits(prey, piece) != false && m_pool.admits(rule.from, piece) != false;
        };
        if (!isLocal(m_pool, prey, true) || m_pool.admits(prey, Piece()) != false
            || std::ranges::any_of(m_pieces, alsoMoves))
            return false;
        return std::ranges::all_of(rule.variants, [&](const Variant& variant) {
            const Effect removal{.kind = Effect::Kind::Remove, .sites = variant.effects[0].sites};
            return variant.effects == std::vector{removal} && m_pool[removal.sites].op == Op::Over
                   && variant.before.empty() && variant.after.empty() && isEmptySet(m_pool, variant.target)
                   && variant.legs[0].to == prey && m_assembler.way(variant.legs[0].way)->crossing.empty()
                   && m_assembler.way(variant.legs[0].way)->trend != 0 && wholeValue(m_pool, variant.legs[0].most)
                   && wholeValue(m_pool, variant.legs[1].most) && variant.legs[0].most == model.legs[0].most
                   && variant.legs[1].most == model.legs[1].most;
        });
    }

    /// Adds openings for variants that differ only in direction. False if they need exploring.
    bool draftGroup(const Rule& rule, const std::vector<const Variant*>& group, std::vector<Draft>& drafts)
    {
        const Variant& model = *group[0];
        if (model.legs.empty()) {
            drafts.push_back(draftOf(rule, group, Method::Fly));
            return true;
        }
        const int least = wholeValue(m_pool, model.legs[0].least).value_or(0);
        const int most = wholeValue(m_pool, model.legs[0].most).value_or(0);
        std::vector<int> ways;
        bool straight = true;
        for (const Variant* variant : group) {
            const WayCode& way = *m_assembler.way(ways.emplace_back(variant->legs[0].way));
            if (!way.crossing.empty())
                return false;
            straight &= way.trend != 0;
        }
        if (least < 1 || most < least || most > farthest
            || (least < most && (least > 1 || !straight || (laterReads(model) & (reads::over | reads::steps)))))
            return false;

        // A table merges directions that lead to the same site, which separate shifts would give twice.
        const auto coincide = [&] {
            return std::ranges::any_of(group, [&](const Variant* a) {
                return std::ranges::any_of(
                    group, [&](const Variant* b) { return a < b && m_overlaps.mayCoincide(rule, *a, rule, *b); });
            });
        };
        const auto addShift = [&](const std::vector<const Variant*>& variants, std::vector<Stride> strides) {
            Opening& shift = drafts.emplace_back(draftOf(rule, variants, Method::Shift)).opening;
            shift.way = shift.variant->legs[0].way;
            shift.over = shift.variant->legs[0].over;
            shift.distance = most;
            shift.strides = std::move(strides);
            return !shift.strides.empty();
        };
        if (least > 1) {
            return least == 2 && std::ranges::all_of(group, [&](const Variant* variant) {
                       return addShift({variant}, m_assembler.strides({variant->legs[0].way}, 2));
                   });
        }
        if (most == 1 && ways.size() <= mostWaysToShift && !coincide()) {
            if (std::vector<Stride> strides = m_assembler.strides(ways, 1); !strides.empty())
                return addShift(group, std::move(strides));
        }
        Opening& opening = drafts.emplace_back(draftOf(rule, group, most == 1 ? Method::Leap : Method::Slide)).opening;
        opening.over = opening.variant->legs[0].over;
        opening.leaps = m_assembler.table(ways, 1, false);
        for (const int way : most > 1 ? ways : std::vector<int>())
            opening.rays.push_back({m_assembler.table({way}, most, false), m_assembler.way(way)->trend > 0});
        return opening.leaps && std::ranges::count(opening.rays, nullptr, &Ray::table) == 0;
    }

    /// Nothing if the rule needs exploring.
    std::optional<std::vector<Draft>> draftMoves(const Rule& rule, const std::vector<const Variant*>& variants)
    {
        if (rule.chain || rule.pastEnd != PastEnd::NoMove || rule.choosesCount()
            || (rule.leastCount != noExpr && wholeValue(m_pool, rule.leastCount) != 1))
            return std::nullopt;
        std::vector<std::vector<const Variant*>> groups;
        for (const Variant* variant : variants) {
            if (variant->legs.size() > 1
                || ((m_pool.reads(variant->target)
                     | m_pool.reads(variant->legs.empty() ? noExpr : variant->legs[0].over))
                    & reads::from))
                return std::nullopt;
            // Only neighbours are grouped, so that of two equal moves the same one stays first.
            const Variant* before = groups.empty() ? nullptr : groups.back().back();
            if (!before || before->target != variant->target || before->effects != variant->effects
                || before->followWhen != variant->followWhen || !sameExprs(before->before, variant->before)
                || !sameExprs(before->after, variant->after) || before->legs[0].over != variant->legs[0].over
                || before->legs[0].least != variant->legs[0].least || before->legs[0].most != variant->legs[0].most)
                groups.emplace_back();
            groups.back().push_back(variant);
        }
        std::vector<Draft> drafts;
        for (const std::vector<const Variant*>& group : groups) {
            if (!draftGroup(rule, group, drafts))
                return std::nullopt;
        }
        return drafts;
    }

    void draftRule(const Rule& rule, std::vector<Draft>& level)
    {
        std::vector<const Variant*> variants;
        for (const Variant& variant : rule.variants) {
            if (!neverApplies(variant))
                variants.push_back(&variant);
        }
        if (variants.empty())
            return;
        if (rule.action == Action::Place) {
            for (const Variant* variant : variants)
                level.push_back(
                    draftOf(rule, {variant}, m_program.kinds[variant->kind].hasForm() ? Method::Shape : Method::Place));
        } else if (std::optional<std::vector<Draft>> drafts =
                       rule.action == Action::Move ? draftMoves(rule, variants) : std::nullopt) {
            std::ranges::move(*drafts, std::back_inserter(level));
        } else {
            level.push_back(
                draftOf(rule, variants, rule.hasEffects() && isJumps(rule) ? Method::Jumps : Method::Explore));
        }
    }

    bool mayCoincide(const Draft& a, const Draft& b)
    {
        for (const Variant* one : a.variants) {
            for (const Variant* other : b.variants) {
                if (one == other ? m_overlaps.mayRepeatItself(*a.rule, *one)
                                 : m_overlaps.mayCoincide(*a.rule, *one, *b.rule, *other))
                    return true;
            }
        }
        return false;
    }

    std::vector<Draft> draftLevel(int priority)
    {
        std::vector<Draft> level;
        for (const Rule& rule : m_source.rules) {
            if (rule.priority == priority && !rule.followsOnly)
                draftRule(rule, level);
        }
        for (Draft& a : level) {
            for (Draft& b : level) {
                const bool apart = &a == &b && a.opening.method != Method::Explore;
                if (&a <= &b && !apart && !(a.opening.mayRepeat && b.opening.mayRepeat) && mayCoincide(a, b))
                    a.opening.mayRepeat = b.opening.mayRepeat = true;
            }
        }
        // Jumps are compared only with each other, for length and for sameness.
        const bool mixed = std::ranges::any_of(level, [](const Draft& draft) {
            return draft.rule->chain && (draft.opening.method != Method::Jumps || draft.opening.mayRepeat);
        });
        for (Draft& draft : level) {
            if (draft.opening.method == Method::Jumps && mixed) {
                draft.opening.method = Method::Explore;
                draft.opening.mayRepeat = true;
            }
        }
        return level;
    }

    /// The most ways in which a single follow-up placement can go, or 0 if the follow-ups are anything else.
    int placementsAtMost(const Draft& draft) const
    {
        const std::vector<const RuleCode*>& followUps = draft.opening.rule->followUps;
        if (followUps.size() != 1 || followUps[0]->variants.size() != 1 || !followUps[0]->variants[0].countable)
            return 0;
        int most = m_program.siteCount();
        for (const ExprId part : m_pool.conjuncts(followUps[0]->source->variants[0].target)) {
            const Expr& expr = m_pool[part];
            const bool fromOneSite = expr.op == Op::Reach && m_pool[expr.arguments[0]].op == Op::Last
                                     && draft.opening.method != Method::Shape;
            const std::uint64_t* reach = fromOneSite ? m_assembler.table(expr.ways, expr.index, false) : nullptr;
            const int width = m_assembler.code().layout.width;
            int widest = 0;
            for (int site = 0; reach && site < m_program.siteCount(); ++site) {
                int sites = 0;
                for (const std::uint64_t word : std::span(reach + site * width, width))
                    sites += std::popcount(word);
                widest = std::max(widest, sites);
            }
            most = reach ? std::min(most, widest) : most;
        }
        return most + 1;
    }

    std::vector<Piece> piecesMoved(const Draft& draft) const
    {
        if (draft.rule->action == Action::Place)
            return {m_program.piece(draft.variants[0]->kind, draft.rule->owner)};
        std::vector<Piece> pieces = m_pieces;
        std::erase_if(pieces, [&](Piece piece) {
            return draft.rule->from != noExpr && m_pool.admits(draft.rule->from, piece) == false;
        });
        return pieces;
    }

    /// The targets at which a trigger can be the first to fire.
    SiteSet gateOf(const Trigger& trigger, const Draft& draft) const
    {
        SiteSet gate = m_program.all;
        if (trigger.when == noExpr || draft.opening.method == Method::Shape || draft.opening.method == Method::Explore)
            return gate;
        const bool pieceStays =
            !m_program.piles && draft.rule->followUps.empty()
            && (draft.opening.method == Method::Jumps || !changesPieces(draft.variants[0]->effects));
        for (const ExprId test : m_pool.conjuncts(trigger.when)) {
            const ExprId set = m_pool[test].op == Op::Any ? m_pool[test].arguments[0] : noExpr;
            if (set == noExpr
                || std::ranges::none_of(m_pool.conjuncts(set), [&](ExprId part) { return m_pool[part].op == Op::To; }))
                continue;
            const bool possible = !pieceStays || std::ranges::any_of(piecesMoved(draft), [&](Piece piece) {
                return m_pool.admits(set, piece) != false;
            });
            gate &= possible ? fixedPartOf(m_program, set) : SiteSet();
        }
        return gate;
    }

    /// Sorts the conditions into guards and narrowings of the target. False if some must be tested move by move.
    bool absorbConditions(Draft& draft)
    {
        Opening& opening = draft.opening;
        bool absorbed = true;
        for (const Clause& clause : draft.variants[0]->before) {
            for (const ExprId test : m_pool.conjuncts(clause.expr)) {
                const ExprId set = m_pool[test].op == Op::Any ? m_pool[test].arguments[0] : noExpr;
                if (!(m_pool.reads(test) & reads::route)) {
                    // Another direction of an explored rule may have other conditions.
                    if (opening.method != Method::Explore || draft.rule->variants.size() == 1)
                        opening.guards.push_back(m_assembler.node(test));
                } else if (opening.method == Method::Place && set != noExpr && isFlanking(m_pool[set])) {
                    opening.target = m_assembler.flanking(opening.target, set);
                } else {
                    absorbed = false;
                }
            }
        }
        return absorbed;
    }

    bool isFlanking(const Expr& set) const
    {
        return set.op == Op::Flanked && set.index == 0 && m_pool[set.arguments[0]].op == Op::To
               && !((m_pool.reads(set.arguments[1]) | m_pool.reads(set.arguments[2])) & reads::route)
               && std::ranges::all_of(set.ways, [&](int way) { return m_assembler.way(way)->trend != 0; });
    }

    bool keepsRoyalSafe(const Draft& draft) const
    {
        const Variant& variant = *draft.variants[0];
        const auto isOwn = [&](Piece piece) { return piece.owner == Seat(m_seatIndex); };
        return m_seat.royal && draft.opening.plainStep && !changesPieces(variant.effects)
               && std::ranges::all_of(piecesMoved(draft), isOwn) && std::ranges::none_of(m_pieces, [&](Piece piece) {
                      return isOwn(piece) && m_pool.admits(variant.target, piece) != false;
                  });
    }

    void finishDraft(Draft& draft)
    {
        Opening& opening = draft.opening;
        const Rule& rule = *draft.rule;
        const Variant& variant = *draft.variants[0];
        const bool absorbed = absorbConditions(draft);
        const std::vector<Piece> moved = piecesMoved(draft);
        const auto progressing =
            std::ranges::count_if(moved, [&](Piece piece) { return m_program.kinds[piece.kind].progress; });
        opening.progress = progressing == 0 ? 0 : progressing == std::ssize(moved) ? 1 : -1;
        opening.plainStep = rule.action == Action::Move && !m_program.piles && rule.lands == Landing::Capture
                            && opening.method != Method::Explore;
        opening.readsOver = (laterReads(variant) & reads::over) != 0 && opening.distance > 1;
        opening.keepsRoyalSafe = keepsRoyalSafe(draft);
        if (opening.method == Method::Jumps && wholeValue(m_pool, variant.legs[0].most) == 1) {
            std::vector<int> ways;
            ways.reserve(rule.variants.size());
            for (const Variant& hop : rule.variants)
                ways.push_back(hop.legs[0].way);
            opening.strides = m_assembler.strides(ways, 2);
        }

        const int placements = placementsAtMost(draft);
        const bool chooses = m_triggersChoose || offersChoice(variant.effects);
        if (placements > 0 && opening.plainStep && rule.need == Need::Always && variant.effects.empty()
            && variant.followWhen == noExpr)
            opening.shots = opening.rule->followUps[0]->variants[0].target;
        opening.mayRepeat |= !rule.followUps.empty() && placements == 0;
        opening.branches = chooses || !rule.followUps.empty() || opening.method == Method::Explore;
        opening.mostCompletions = !opening.branches ? 1 : chooses || opening.method == Method::Explore ? 0 : placements;

        SiteSet triggers;
        SiteSet careful;
        for (const Trigger& trigger : m_source.triggers) {
            const SiteSet gate = gateOf(trigger, draft);
            triggers |= gate;
            // A later trigger can fire outside its gate once an earlier one has changed a piece.
            if ((m_triggersChoose || m_seat.royal) && changesPieces(trigger.effects))
                careful |= gate;
        }
        if (!absorbed || !variant.after.empty() || offersChoice(variant.effects) || !rule.followUps.empty()
            || opening.mayRepeat || (!m_source.laws.empty() && !opening.keepsRoyalSafe))
            careful = m_program.all;
        opening.triggers = m_assembler.constant(triggers);
        opening.careful = m_assembler.constant(careful);
        opening.anyCareful = !careful.empty();
        opening.allCareful = careful == m_program.all;
    }

    Assembler& m_assembler;
    const Program& m_program;
    const ExprPool& m_pool;
    int m_seatIndex;
    const SeatRules& m_source;
    SeatCode& m_seat;
    std::vector<Piece> m_pieces;
    Overlaps m_overlaps;
    unsigned m_laterReads = 0;
    bool m_triggersChoose = false;
};

} // namespace

void planOpenings(Assembler& assembler, int seat)
{
    OpeningPlanner(assembler, seat).plan();
}

} // namespace tafla::rules::fast
