#include "rules/fast/Assembler.h"
#include "rules/program/Play.h"
#include "rules/program/Queries.h"

#include <algorithm>

namespace tafla::rules::fast {
namespace {

std::vector<const Node*> nodesOf(Assembler& assembler, const std::vector<Clause>& clauses)
{
    std::vector<const Node*> nodes;
    nodes.reserve(clauses.size());
    for (const Clause& clause : clauses)
        nodes.push_back(assembler.node(clause.expr));
    return nodes;
}

VariantCode compileVariant(Assembler& assembler, const RuleCode& rule, const Variant& source)
{
    VariantCode variant{&rule, source.kind};
    for (const Leg& leg : source.legs)
        variant.legs.push_back({assembler.way(leg.way), assembler.node(leg.least), assembler.node(leg.most),
                                assembler.node(leg.over), assembler.node(leg.to)});
    variant.back = assembler.way(source.back);
    variant.target = assembler.node(source.target);
    for (const Touch& touch : source.touch)
        variant.touch.emplace_back(assembler.node(touch.when), assembler.node(touch.at.expr));
    variant.before = nodesOf(assembler, source.before);
    variant.effects = assembler.effects(source.effects);
    variant.followWhen = assembler.node(source.followWhen);
    variant.after = nodesOf(assembler, source.after);
    return variant;
}

void compileRules(Assembler& assembler, const std::vector<Rule>& sources, std::deque<RuleCode>& rules)
{
    for (const Rule& source : sources) {
        RuleCode& rule = rules.emplace_back(RuleCode{
            &source, assembler.node(source.from), assembler.node(source.leastCount), assembler.node(source.mostCount)});
        rule.identity = 2 * static_cast<std::uint64_t>(source.action) + routeMatters(source) + 1;
        for (const char sign : source.label)
            rule.identity = base::scramble(rule.identity) + static_cast<unsigned char>(sign);
        for (const Variant& variant : source.variants)
            rule.variants.push_back(compileVariant(assembler, rule, variant));
    }
}

void compileSeat(Assembler& assembler, const SeatRules& source, SeatCode& seat)
{
    compileRules(assembler, source.rules, seat.rules);
    if (assembler.program().reads & reads::attacked)
        compileRules(assembler, source.threats, seat.threatRules);
    for (RuleCode& rule : seat.rules) {
        for (const int index : rule.source->followUps)
            rule.followUps.push_back(&seat.rules[index]);
        std::ranges::stable_sort(rule.followUps, std::greater(),
                                 [](const RuleCode* followUp) { return followUp->source->priority; });
    }
    seat.laws = nodesOf(assembler, source.laws);
    for (const Trigger& trigger : source.triggers)
        seat.triggers.push_back({assembler.node(trigger.when), assembler.effects(trigger.effects)});
    seat.score = assembler.node(source.score);
}

void compileEndings(Assembler& assembler)
{
    Code& code = assembler.code();
    const Program& program = code.program;
    for (const Ending& ending : program.endings) {
        std::vector<const Node*>& bySeat = code.endings.emplace_back();
        for (const ExprId when : ending.when)
            bySeat.push_back(assembler.node(when));

        for (int seat = 0; seat < program.seatCount(); ++seat) {
            const bool needsNoMoves = std::ranges::any_of(program.exprs.conjuncts(ending.when[seat]), [&](ExprId part) {
                return program.exprs[part].op == Op::Stuck && program.exprs[part].index == seat;
            });
            if (ending.speaker == Speaker::Next && needsNoMoves && program.whenStuck != WhenStuck::Pass)
                continue;
            for (int lenient = 0; lenient < (ending.claim ? 1 : 2); ++lenient) {
                std::vector<const Node*>& tests =
                    (ending.speaker == Speaker::Next ? code.seats[seat].endsAsNext
                                                     : code.seats[seat].endsAsMover)[lenient];
                if (ending.speaker == Speaker::Each)
                    tests.insert(tests.end(), bySeat.begin(), bySeat.end());
                else
                    tests.push_back(bySeat[seat]);
            }
        }
    }
}

ShapeCode indexShape(const board::Polyform& form, int sites)
{
    ShapeCode shape{std::vector<int>(sites + 2), std::vector<int>(form.placedSites.size())};
    for (const Site site : form.placedSites)
        ++shape.firstBySite[site.index() + 2];
    for (int site = 0; site < sites; ++site)
        shape.firstBySite[site + 2] += shape.firstBySite[site + 1];
    for (int placement = 0, count = form.placementCount(); placement < count; ++placement) {
        for (const Site site : form.placement(placement))
            shape.placements[shape.firstBySite[site.index() + 1]++] = placement;
    }
    return shape;
}

bool hasPlainTurns(const Program& program)
{
    const auto altersTurn = [](const std::vector<Effect>& effects) {
        return std::ranges::any_of(effects, [](const Effect& effect) { return effect.kind >= Effect::Kind::Again; });
    };
    for (const SeatRules& seat : program.seats) {
        for (const Rule& rule : seat.rules) {
            if (std::ranges::any_of(rule.variants, altersTurn, &Variant::effects))
                return false;
        }
        if (std::ranges::any_of(seat.triggers, altersTurn, &Trigger::effects))
            return false;
    }
    return program.throws.empty() && program.decks.empty();
}

/// The most landings that a variant can have from one site.
double mostRoutes(const Program& program, const VariantCode& variant)
{
    double routes = variant.legs.empty() ? program.siteCount() : 1;
    for (const LegCode& leg : variant.legs) {
        // On a way that never turns back, no slide is longer than its longest line.
        std::vector<int> ahead(program.siteCount());
        for (int done = 0; leg.way->trend != 0 && done < program.siteCount(); ++done) {
            const int site = leg.way->trend > 0 ? program.siteCount() - 1 - done : done;
            ahead[site] = leg.way->next[site] == noSite ? 0 : 1 + ahead[leg.way->next[site]];
        }
        const bool straight = leg.way->trend != 0 && variant.rule->source->pastEnd != PastEnd::Bounce;
        routes *= leg.least == leg.most ? 1 : straight ? std::ranges::max(ahead) : farthest;
    }
    return routes;
}

/// An upper bound on what an opening adds to the work that mostPartsInAPosition limits.
double mostTrials(const Program& program, const SeatRules& seat, const Opening& opening)
{
    constexpr double trialsForEach = 4;
    const Rule& rule = *opening.rule->source;
    const bool openEnded = !rule.followUps.empty() && opening.mostCompletions == 0;
    if (rule.chain || openEnded || rule.choosesCount() || offersChoice(rule.variants[0].effects)
        || std::ranges::any_of(seat.triggers, offersChoice, &Trigger::effects))
        return mostPartsInAPosition;
    if (opening.method != Opening::Method::Explore && !opening.anyCareful && !opening.keepsRoyalSafe)
        return 0;
    if (rule.action == Action::Place)
        return trialsForEach
               * std::max(program.siteCount(), program.kinds[opening.variant->kind].form.placementCount());
    double routes = 0;
    for (const VariantCode& variant : opening.rule->variants)
        routes += rule.action == Action::Move ? mostRoutes(program, variant) : 1;
    return trialsForEach * routes * program.siteCount();
}

bool onlyStepsAndJumps(const SeatCode& seat)
{
    std::size_t strides = 0;
    std::size_t jumps = 0;
    for (const Opening& opening : seat.openings) {
        const bool step = opening.method == Opening::Method::Shift && opening.distance == 1 && opening.plainStep
                          && opening.variant->effects.empty();
        if ((!step && opening.method != Opening::Method::Jumps) || opening.anyCareful || !opening.guards.empty()
            || (!step && strides > 0))
            return false;
        if (!opening.from->term.simple || !(step ? opening.target : opening.variant->legs[0].to)->term.simple)
            return false;
        strides += step ? opening.strides.size() : 0;
        jumps += !step;
    }
    const int all = static_cast<int>(seat.openings.size());
    return seat.laws.empty() && strides <= Code::mostStrides
           && seat.levelEnds
                  == (jumps == 0 || strides == 0 ? std::vector{all} : std::vector{static_cast<int>(jumps), all});
}

} // namespace

Code::Code(const Program& source, const Layout& stateLayout)
    : program(source), layout(stateLayout), seats(source.seatCount())
{
    Assembler assembler(*this);
    plainTurns = hasPlainTurns(program);
    for (int mark = 0; std::cmp_less(mark, program.marks.size()); ++mark) {
        if (program.marks[mark].lasts == MarkKind::Lasts::UntilTouched)
            touchedMarks.push_back(layout.markPlane(mark));
        if (program.marks[mark].lasts == MarkKind::Lasts::OneMove)
            shortMarks.push_back(mark);
    }
    for (const PieceKind& kind : program.kinds)
        shapes.push_back(kind.hasForm() ? indexShape(kind.form, program.siteCount()) : ShapeCode());
    for (const Deck& deck : program.decks) {
        cards.emplace_back();
        for (const Card& card : deck.cards) {
            cards.back().emplace_back();
            for (const std::vector<Effect>& effects : card.effects)
                cards.back().back().push_back(assembler.effects(effects));
        }
    }

    for (int seat = 0; seat < program.seatCount(); ++seat)
        compileSeat(assembler, program.seats[seat], seats[seat]);
    for (int seat = 0; seat < program.seatCount(); ++seat) {
        planThreats(assembler, seat);
        planOpenings(assembler, seat);
        double trials = 0;
        for (const Opening& opening : seats[seat].openings)
            trials += mostTrials(program, program.seats[seat], opening);
        boundedMoves = boundedMoves && trials < mostPartsInAPosition;
    }
    compileEndings(assembler);
    onlySteps = plainTurns && program.whenStuck == WhenStuck::End && shortMarks.empty()
                && std::ranges::all_of(seats, onlyStepsAndJumps);
    filling = planFilling(assembler);
}

} // namespace tafla::rules::fast
