// Reads the move rules, once for each seat.
#include "base/Text.h"
#include "rules/program/Stages.h"

namespace tafla::rules {
namespace {

constexpr std::size_t mostVariants = 1000; // For one seat. A compiled move holds its variant in ten bits.
constexpr std::size_t mostLegs = 8;

constexpr unsigned beforeChoosing = reads::state | reads::last;
constexpr unsigned onceLifted = beforeChoosing | reads::from;
constexpr unsigned onceChosen = beforeChoosing | reads::route;
constexpr unsigned onceMade = onceChosen | reads::captured;

class MoveReader {
public:
    MoveReader(Workbench& bench, const Value& block, int seat, Rule& rule)
        : m_bench(bench),
          m_binder(bench.binder),
          m_maker(bench.binder.maker()),
          m_block(block),
          m_seat(seat),
          m_rule(rule)
    {
    }

    void read()
    {
        m_rule.line = m_block.line;
        m_rule.why = sentenceOf(m_block["why"]);
        m_rule.must = sentenceOf(m_block["must"]);
        m_rule.priority = m_block["priority"] ? m_binder.integer(m_block["priority"], -100, 100, m_seat) : 0;
        m_rule.label = m_block["label"].textOr(m_block["pass"] ? "pass" : "");
        if (m_rule.label.find_first_of(" \t\n/()") != std::string::npos || (m_block["label"] && m_rule.label.empty()))
            m_block["label"].refuse(
                Message("rules", "A label is one word, since it is written in the move's notation."));
        m_rule.need = choiceOf<Need>(m_block["then"]["need"], {"if possible", "always", "optional"});

        if (m_block["place"])
            readPlace();
        else if (m_block["move"])
            readMove();
        else if (m_block["sow"])
            readSow();
        else if (m_block["take"])
            readTake();
        else if (m_block["pass"].isOn())
            addVariant({});
    }

private:
    ExprId source(std::string_view field)
    {
        return m_binder.bind(m_block[field], Type::Sites, {m_seat}, beforeChoosing);
    }

    void readPlace()
    {
        const Program& program = m_bench.program;
        m_rule.action = Action::Place;
        const std::string& owner = m_block["owner"].text;
        m_rule.owner = owner == "nobody" ? Seat() : Seat((m_seat + (owner == "next")) % program.seatCount());
        for (const Value& name : m_block["place"].each()) {
            const bool anyInSupply =
                name.text == "supply" && std::ranges::count(program.kinds, "supply", &PieceKind::name) == 0;
            const int named = anyInSupply ? -1 : m_binder.indexOf(name, Binder::Meaning::Piece);
            if (anyInSupply)
                m_binder.bind(name, Type::Number, {m_seat}, reads::stored);
            for (int kind = 0; std::cmp_less(kind, program.kinds.size()); ++kind) {
                if (kind == named || (anyInSupply && program.kinds[kind].supplySlot >= 0))
                    addVariant({.kind = kind});
            }
        }
    }

    void readTake()
    {
        m_rule.action = Action::Take;
        m_rule.from = m_maker.intersection({source("take"), m_maker.occupied()});
        readCount();
        addVariant({});
    }

    void readSow()
    {
        m_rule.action = Action::Sow;
        m_rule.from = m_maker.intersection({source("sow"), m_maker.occupied()});
        requirePiles(m_bench.program, m_block["sow"]);
        if (!m_block["go"])
            m_block.refuse(Message("rules", "Sowing needs a direction: \"go\"."));
        for (const int way : m_binder.ways(m_block["go"], {m_seat})) {
            const ExprId pits =
                m_binder.bindOr(m_block["over"], Type::Sites, {m_seat, way}, onceLifted, m_maker.everywhere());
            addVariant({.legs = {{.way = way, .over = pits}}});
        }
    }

    void readMove()
    {
        m_rule.action = Action::Move;
        const ExprId movable = m_block["whose"].text == "any" ? m_maker.occupied() : m_maker.owned(1U << m_seat);
        m_rule.from = m_maker.intersection({source("move"), movable});
        m_rule.lands = choiceOf<Landing>(m_block["lands"], {"capture", "stack", "swap", "send home", "to supply"});
        if (m_rule.lands == Landing::Stack)
            requirePiles(m_bench.program, m_block["lands"]);
        m_rule.pastEnd = choiceOf<PastEnd>(m_block["past_end"], {"no move", "stop", "bounce"});
        m_rule.hops = static_cast<bool>(m_block["hop"]);
        readCount();
        readChain();

        for (const char* field : {"go", "hop", "distance", "over", "past_end"})
            refuseBoth(field, "legs");
        for (const char* field : {"distance", "over", "past_end"})
            refuseBoth(field, "hop");
        for (const char* field : {"hop", "distance", "over", "past_end", "chain"}) {
            if (m_block[field] && !m_block["go"] && !m_block["legs"])
                m_block[field].refuse(Message("rules", "\"%1\" needs a direction: \"go\".").with(field));
        }

        if (const std::span<const Value> legs = limitedList(m_block["legs"], mostLegs); !legs.empty())
            addRoutes(legs, {});
        else if (m_rule.hops)
            addHops();
        else if (m_block["go"])
            addRoutes({&m_block, 1}, {});
        else
            addVariant({});
    }

    void refuseBoth(const char* field, const char* other) const
    {
        if (m_block[field] && m_block[other])
            m_block[field].refuse(Message("rules", "\"%1\" does not go with \"%2\".").with(field, other));
    }

    void readCount()
    {
        m_rule.leastCount = m_rule.mostCount = m_block["count"].text == "all" ? noExpr : m_maker.number(1);
        if (m_block["count"] && m_block["count"].text != "all")
            std::tie(m_rule.leastCount, m_rule.mostCount) = m_binder.range(m_block["count"], {m_seat}, onceLifted);
    }

    void readChain()
    {
        const Value& chain = m_block["chain"];
        if (!chain)
            return;
        // Without effects nothing is used up, so only the ban on revisiting ends a chain.
        m_rule.chain = {chain["stop"].text == "anywhere",
                        chain["keep"].text == "longest",
                        chain["effects"].text == "at end",
                        chain["reverse"].isOn(true),
                        !m_block["do"].each().empty() && chain["revisit"].isOn(true),
                        sentenceOf(chain["why"])};
    }

    void addHops()
    {
        const Value& hop = m_block["hop"];
        for (const int way : m_binder.ways(m_block["go"], {m_seat})) {
            const auto stretch = [&](const Value& run, ExprId to) {
                const ExprId gap = run ? m_binder.range(run, {m_seat, way}, onceLifted).second : m_maker.number(0);
                return Leg{way, m_maker.number(1), m_maker.make(Op::Add, Type::Number, {gap, m_maker.number(1)}),
                           m_maker.empty(), to};
            };
            const ExprId jumped = m_binder.bind(hop["over"], Type::Sites, {m_seat, way}, onceLifted);
            addVariant({.legs = {stretch(hop["run_up"], jumped), stretch(hop["run_out"], noExpr)}});
        }
    }

    /// One variant for each sequence of directions that the remaining legs allow.
    void addRoutes(std::span<const Value> rest, std::vector<Leg> legs)
    {
        const Value& block = rest.front();
        const int before = legs.empty() ? -1 : legs.back().way;
        legs.emplace_back();
        for (const int way : m_binder.ways(block["go"], {m_seat, before})) {
            const Viewpoint viewpoint{m_seat, way};
            Leg& leg = legs.back() = {way, m_maker.number(1), m_maker.number(1)};
            if (block["distance"])
                std::tie(leg.least, leg.most) = m_binder.range(block["distance"], viewpoint, onceLifted);
            leg.over = m_binder.bindOr(block["over"], Type::Sites, viewpoint, onceLifted, m_maker.empty());
            if (rest.size() > 1) {
                leg.to = m_binder.bindOr(block["to"], Type::Sites, viewpoint, onceLifted, m_maker.empty());
                addRoutes(rest.subspan(1), legs);
                continue;
            }
            Variant variant{.legs = legs};
            if (&block != &m_block && block["to"])
                variant.to.push_back({m_binder.bind(block["to"], Type::Sites, viewpoint, onceLifted), m_rule.why});
            addVariant(std::move(variant));
        }
    }

    std::vector<Clause> clauses(std::string_view field, Type type, Viewpoint viewpoint, unsigned allowed)
    {
        std::vector<Clause> result;
        for (const Value& entry : m_block[field].each()) {
            Value rule = entry["rule"];
            rule.key = field;
            result.push_back(
                {m_binder.bind(rule, type, viewpoint, allowed), entry["why"] ? sentenceOf(entry["why"]) : m_rule.why});
        }
        return result;
    }

    void readTarget(Variant& variant, Viewpoint viewpoint)
    {
        const bool placing = m_rule.action == Action::Place;
        std::ranges::move(clauses("to", Type::Sites, viewpoint, placing ? beforeChoosing : onceLifted),
                          std::back_inserter(variant.to));
        if (variant.to.empty() && (placing || m_rule.action == Action::Move))
            variant.to.push_back({m_maker.empty(), m_rule.why});
        if (placing)
            variant.to.push_back({m_maker.fixed(m_bench.program.kinds[variant.kind].room), {}});
        if (m_rule.action == Action::Move && variant.legs.empty())
            variant.to.push_back({m_maker.fixed(m_bench.program.terrain.sitesOf(board::SiteKind::Cell)), {}});
        std::vector<ExprId> sets;
        sets.reserve(variant.to.size());
        for (const Clause& clause : variant.to)
            sets.push_back(clause.expr);
        variant.target = m_maker.intersection(sets);

        for (const Value& touch : m_block["touch"].each()) {
            variant.touch.push_back({m_binder.bindOr(touch["if"], Type::Test, viewpoint, beforeChoosing),
                                     {m_binder.bind(touch["at"], Type::Sites, viewpoint, beforeChoosing),
                                      touch["why"] ? sentenceOf(touch["why"]) : m_rule.why}});
        }
    }

    void addVariant(Variant variant)
    {
        const Viewpoint viewpoint{m_seat, variant.legs.empty() ? -1 : variant.legs.back().way};
        if (m_rule.pastEnd == PastEnd::Bounce || (m_rule.chain && !m_rule.chain->reverse))
            variant.back = m_binder.geography().opposite(viewpoint.ahead);
        readTarget(variant, viewpoint);
        variant.before = clauses("if", Type::Test, viewpoint, onceChosen);
        variant.effects = readEffects(m_bench, m_block["do"], viewpoint, onceMade);
        variant.followWhen = m_binder.bindOr(m_block["then"]["if"], Type::Test, viewpoint, onceMade);
        variant.after = clauses("after", Type::Test, viewpoint, onceMade | (m_rule.followsOnly ? 0 : reads::repeats));

        std::size_t total = 1;
        for (const Rule& rule : m_bench.program.seats[m_seat].rules)
            total += rule.variants.size();
        if (total > mostVariants)
            m_block.refuse(Message("rules", "The moves have more than the limit of %1 directions and pieces in all.")
                               .with(mostVariants));
        m_rule.variants.push_back(std::move(variant));
    }

    Workbench& m_bench;
    Binder& m_binder;
    ExprMaker& m_maker;
    const Value& m_block;
    int m_seat;
    Rule& m_rule;
};

void linkFollowUps(std::span<const Value> blocks, std::size_t index, std::vector<Rule>& rules)
{
    const Value& wanted = blocks[index]["then"]["play"];
    std::vector<std::string> names;
    for (std::size_t other = 0; wanted && other < blocks.size(); ++other) {
        if (!blocks[other]["name"])
            continue;
        names.push_back(blocks[other]["name"].text);
        if (names.back() != wanted.text)
            continue;
        rules[index].followUps.push_back(static_cast<int>(other));
        // A move that names itself goes on in the same way, but can also begin a turn.
        rules[other].followsOnly |= blocks[index]["name"].text != wanted.text;
    }
    if (wanted && rules[index].followUps.empty())
        wanted.refuse(withSuggestion(Message("rules", "No move is called \"%1\".").with(base::excerpt(wanted.text)),
                                     wanted.text, names));
}

/// A set as it would be if every site held a piece of the victim's.
ExprId withVictimsEverywhere(Workbench& bench, ExprId id, int attacker)
{
    ExprMaker& maker = bench.binder.maker();
    Expr expr = bench.program.exprs[id];
    if (expr.op == Op::Occupied)
        return maker.everywhere();
    if (expr.op == Op::Owned) {
        const unsigned others = ~bench.program.seats[attacker].team.bits() & ((1U << bench.program.seatCount()) - 1);
        return (expr.index & others) != 0 ? maker.everywhere() : maker.nowhere();
    }
    if (expr.op != Op::Union && expr.op != Op::Intersection && expr.op != Op::Complement)
        return id;
    for (ExprId& argument : expr.arguments)
        argument = withVictimsEverywhere(bench, argument, attacker);
    return maker.make(expr.op, expr.type, expr.arguments);
}

void deriveThreats(Workbench& bench, int seat)
{
    const ExprPool& pool = bench.program.exprs;
    for (Rule rule : bench.program.seats[seat].rules) {
        if (rule.action != Action::Move || rule.followsOnly)
            continue;
        for (Variant& variant : rule.variants)
            variant.target = withVictimsEverywhere(bench, variant.target, seat);
        // A rule that asks what is attacked cannot be part of the answer.
        std::erase_if(rule.variants, [&](const Variant& variant) {
            const SiteSet* target = pool.fixedSites(variant.target);
            return (target && target->empty()) || (readsBeforeMoving(pool, rule, variant) & reads::attacked) != 0;
        });
        if (!rule.variants.empty())
            bench.program.seats[seat].threats.push_back(std::move(rule));
    }
}

} // namespace

void readMoves(Workbench& bench)
{
    const std::span<const Value> blocks = limitedList(bench.file["moves"], mostVariants);
    for (int seat = 0; seat < bench.program.seatCount(); ++seat) {
        std::vector<Rule>& rules = bench.program.seats[seat].rules;
        rules.resize(blocks.size());
        for (std::size_t index = 0; index < blocks.size(); ++index)
            bench.problems.attempt([&] { linkFollowUps(blocks, index, rules); });
        for (std::size_t index = 0; index < blocks.size(); ++index)
            bench.problems.attempt([&] { MoveReader(bench, blocks[index], seat, rules[index]).read(); });
        deriveThreats(bench, seat);
    }
}

} // namespace tafla::rules
