// The built-in words and functions of expressions. docs/expressions.md explains each.
#include "base/Text.h"
#include "rules/program/Binder.h"

#include <algorithm>

namespace tafla::rules {
namespace {

struct PlainWord {
    std::string_view name;
    Op op;
    Type type;
};

constexpr std::array plainWords{
    PlainWord{"occupied", Op::Occupied, Type::Sites}, PlainWord{"from", Op::From, Type::Sites},
    PlainWord{"over", Op::Over, Type::Sites},         PlainWord{"to", Op::To, Type::Sites},
    PlainWord{"last", Op::Last, Type::Sites},         PlainWord{"steps", Op::Steps, Type::Number},
    PlainWord{"played", Op::Played, Type::Number},    PlainWord{"quiet", Op::Quiet, Type::Number},
    PlainWord{"passes", Op::Passes, Type::Number},    PlainWord{"captured", Op::Captured, Type::Number},
};

constexpr std::array otherWords{"all",  "nowhere", "cells", "edges",   "corners",  "dark",   "light", "empty",
                                "mine", "ally",    "enemy", "neutral", "attacked", "seat",   "seats", "supply",
                                "roll", "stuck",   "true",  "false",   "ahead",    "behind", "aside"};

constexpr std::size_t anyNumber = 32;

} // namespace

/// One use of a function, with its arguments bound as they are asked for.
class Binder::Call {
public:
    struct Function {
        std::string_view name;
        std::string_view usage;
        std::size_t least;
        std::size_t most;
        ExprId (*bind)(Call& call);
    };

    Call(Binder& binder, const Syntax& syntax, Viewpoint viewpoint)
        : m_binder(binder), m_syntax(syntax), m_viewpoint(viewpoint)
    {
    }

    static const std::vector<Function>& functions();

private:
    ExprMaker& maker() { return m_binder.m_maker; }
    Geography& geography() { return m_binder.geography(); }
    /// The geography, for a question that costs about so many steps for each site.
    Geography& geography(std::size_t steps)
    {
        m_binder.spend(static_cast<std::int64_t>(steps) * m_binder.m_program.siteCount());
        return geography();
    }
    const ExprPool& pool() const { return m_binder.m_program.exprs; }
    std::size_t size() const { return m_syntax.arguments.size(); }

    ExprId as(Type type, std::size_t at) { return m_binder.bindAs(type, m_syntax.arguments[at], m_viewpoint); }
    ExprId sites(std::size_t at) { return as(Type::Sites, at); }
    ExprId number(std::size_t at) { return as(Type::Number, at); }
    std::vector<int> ways(std::size_t at) { return pool()[as(Type::Ways, at)].ways; }
    std::vector<int> waysOr(std::size_t at, std::string_view usual)
    {
        return at < size() ? ways(at) : *geography().named(usual, 0);
    }

    int whole(std::size_t at, int least = -farthest)
    {
        const std::optional<double> value = pool().constantValue(number(at));
        if (!value || *value != std::floor(*value) || *value < least || *value > farthest) {
            throw Fault{
                0, Message("rules",
                           "Value %1 of \"%2\" must be a whole number from %3 to %4 that stays the same all game long.")
                       .with(at + 1, m_syntax.text, least, farthest)};
        }
        return static_cast<int>(*value);
    }

    ExprId walk(Op op, Type type, std::vector<ExprId> arguments, std::vector<int> ways, int index = 0)
    {
        // A walk among fixed sets is done now, and along a ring it can pass every site from every site.
        if (std::ranges::all_of(arguments, [&](ExprId set) { return pool().fixedSites(set) != nullptr; })) {
            const int sites = m_binder.m_program.siteCount();
            const bool fromEach = op == Op::Reach || op == Op::Flanked || op == Op::Lines || op == Op::ExactLines;
            const int length = op == Op::Flanked ? sites : std::min(index, op == Op::Reach ? sites : farthest);
            m_binder.spend(std::ssize(ways)
                           * (fromEach ? pool().fixedSites(arguments[0])->size() * length : 8 * sites));
        }
        return maker().make(
            {.op = op, .type = type, .arguments = std::move(arguments), .ways = std::move(ways), .index = index});
    }
    ExprId lines(Op op) { return walk(op, Type::Sites, {sites(0)}, waysOr(2, "straight"), whole(1, 1)); }
    ExprId any(ExprId set) { return maker().make(Op::Any, Type::Test, {set}); }
    ExprId pair(Op op) { return maker().make(op, Type::Number, {number(0), number(1)}); }

    ExprId pieceFilter(std::size_t at)
    {
        const ExprId id = sites(at);
        const auto isAboutPieces = [&](const auto& self, ExprId part) -> bool {
            const Expr& expr = pool()[part];
            if (expr.op == Op::Union || expr.op == Op::Intersection || expr.op == Op::Complement)
                return std::ranges::all_of(expr.arguments, [&](ExprId inner) { return self(self, inner); });
            return pool().admits(part, Piece()).has_value();
        };
        if (!isAboutPieces(isAboutPieces, id))
            throw Fault{0, Message("rules", "Value %1 of \"%2\" can name only owners and kinds of piece.")
                               .with(at + 1, m_syntax.text)};
        return id;
    }

    std::vector<int> singleSteps()
    {
        std::vector<int> steps;
        for (std::size_t at = 0; at < size(); ++at) {
            const std::vector<int> step = ways(at);
            if (step.size() != 1)
                throw Fault{0, Message("rules", "Each step of \"%1\" must be a single direction.").with(m_syntax.text)};
            steps.push_back(step[0]);
        }
        return steps;
    }

    ExprId forEverySeat(Op op)
    {
        std::vector<ExprId> tests(m_binder.m_program.seatCount());
        for (int seat = 0; std::cmp_less(seat, tests.size()); ++seat)
            tests[seat] = m_binder.bindAs(Type::Test, m_syntax.arguments[0], {seat, m_viewpoint.ahead});
        return maker().make(op, Type::Test, tests);
    }

    ExprId asSeat(int seat, std::size_t at)
    {
        return m_binder.bind(m_syntax.arguments[at], {seat % m_binder.m_program.seatCount(), m_viewpoint.ahead});
    }

    ExprId connects()
    {
        std::vector<ExprId> arguments{sites(0), sites(1), sites(2)};
        std::vector<int> joinedBy = *geography().named("side", 0);
        for (std::size_t at = 3; at < size(); ++at) {
            const ExprId id = m_binder.bind(m_syntax.arguments[at], m_viewpoint);
            if (pool()[id].type == Type::Ways)
                joinedBy = pool()[id].ways;
            else
                arguments.push_back(sites(at));
        }
        return walk(Op::Connects, Type::Test, arguments, joinedBy);
    }

    ExprId choose()
    {
        const bool ofSites = pool()[m_binder.bind(m_syntax.arguments[1], m_viewpoint)].type == Type::Sites;
        const Type type = ofSites ? Type::Sites : Type::Number;
        return maker().make(Op::Choose, type, {as(Type::Test, 0), as(type, 1), as(type, 2)});
    }

    ExprId repeats()
    {
        const std::string& what = m_syntax.arguments[0].text;
        if (what != "board" && what != "position")
            throw Fault{0, Message("rules", "Write repeats(board) or repeats(position).")};
        return maker().make(what == "board" ? Op::RepeatsBoard : Op::RepeatsPosition, Type::Number);
    }

    ExprId die()
    {
        const std::vector<Throw>& throws = m_binder.m_program.throws;
        const int which = whole(0, 1);
        if (throws.empty() || std::cmp_greater(which, throws[0].faces.size()))
            throw Fault{0, Message("rules", "The game has no die %1.").with(which)};
        return maker().make(Op::Die, Type::Number, {}, which - 1);
    }

    ExprId supply()
    {
        const int kind = m_binder.indexOf({.text = m_syntax.arguments[0].text}, Meaning::Piece);
        if (m_binder.m_program.kinds[kind].supplySlot < 0)
            throw Fault{
                0, Message("rules", "The piece \"%1\" has no supply.").with(base::excerpt(m_syntax.arguments[0].text))};
        return m_binder.supplyOf(m_viewpoint.seat, kind);
    }

    ExprId opposite()
    {
        std::vector<int> result = ways(0);
        for (int& way : result)
            way = geography(8).opposite(way);
        return maker().ways(result);
    }

    Binder& m_binder;
    const Syntax& m_syntax;
    Viewpoint m_viewpoint;
};

const std::vector<Binder::Call::Function>& Binder::Call::functions()
{
    // clang-format off
    static const std::vector<Function> table{
        {"row", "row(2), row(1, 3)", 1, 2,
         [](Call& c) { return c.maker().fixed(c.geography().rows(c.whole(0), c.whole(c.size() - 1))); }},
        {"column", "column(2), column(1, 3)", 1, 2,
         [](Call& c) { return c.maker().fixed(c.geography().columns(c.whole(0), c.whole(c.size() - 1))); }},
        {"rank", "rank(2), rank(1, 3)", 1, 2, [](Call& c) {
             const int facing = c.m_binder.facing(c.m_viewpoint.seat);
             return c.maker().fixed(c.geography(40).ranks(facing, c.whole(0), c.whole(c.size() - 1))); }},
        {"edge", "edge(up)", 1, 1, [](Call& c) { return c.maker().fixed(c.geography(8).edge(c.ways(0))); }},
        {"next_to", "next_to(side, mine)", 2, 3, [](Call& c) {
             return c.walk(Op::NextTo, Type::Sites, {c.sites(1)}, c.ways(0), c.size() > 2 ? c.whole(2, 1) : 1); }},
        {"reach", "reach(to, around, empty)", 2, 4, [](Call& c) {
             const ExprId through = c.size() > 2 ? c.sites(2) : c.maker().empty();
             const int most = c.size() > 3 ? c.whole(3, 1) : farthest;
             return c.walk(Op::Reach, Type::Sites, {c.sites(0), through}, c.ways(1), most); }},
        {"flood", "flood(to, mine)", 2, 3,
         [](Call& c) { return c.walk(Op::Flood, Type::Sites, {c.sites(0), c.sites(1)}, c.waysOr(2, "side")); }},
        {"flanked", "flanked(to, enemy, mine)", 3, 5, [](Call& c) {
             return c.walk(Op::Flanked, Type::Sites, {c.sites(0), c.sites(1), c.sites(2)}, c.waysOr(3, "straight"),
                           c.size() > 4 ? c.whole(4, 1) : 0); }},
        {"lines", "lines(mine, 3)", 2, 3, [](Call& c) { return c.lines(Op::Lines); }},
        {"exact_lines", "exact_lines(mine, 5)", 2, 3, [](Call& c) { return c.lines(Op::ExactLines); }},
        {"piles", "piles(2), piles(2, 3)", 1, 2,
         [](Call& c) { return c.maker().make(Op::Piles, Type::Sites, {c.number(0), c.number(c.size() - 1)}); }},
        {"holds", "holds(mine)", 1, 1, [](Call& c) { return c.maker().make(Op::Holds, Type::Sites, {c.pieceFilter(0)}); }},

        {"count", "count(mine)", 1, 1, [](Call& c) { return c.maker().make(Op::Count, Type::Number, {c.sites(0)}); }},
        {"pieces", "pieces(to), pieces(all, mine)", 1, 2, [](Call& c) {
             const ExprId which = c.size() > 1 ? c.pieceFilter(1) : c.maker().occupied();
             return c.maker().make(Op::Pieces, Type::Number, {c.sites(0), which}); }},
        {"groups", "groups(mine)", 1, 2,
         [](Call& c) { return c.walk(Op::Groups, Type::Number, {c.sites(0)}, c.waysOr(1, "side")); }},
        {"supply", "supply(stone)", 1, 1, [](Call& c) { return c.supply(); }},
        {"repeats", "repeats(board), repeats(position)", 1, 1, [](Call& c) { return c.repeats(); }},
        {"die", "die(1)", 1, 1, [](Call& c) { return c.die(); }},
        {"min", "min(roll, 3)", 2, 2, [](Call& c) { return c.pair(Op::Least); }},
        {"max", "max(roll, 3)", 2, 2, [](Call& c) { return c.pair(Op::Most); }},
        {"floor", "floor(size / 2)", 1, 1, [](Call& c) { return c.maker().make(Op::Floor, Type::Number, {c.number(0)}); }},
        {"if", "if(seat == 2, komi, 0)", 3, 3, [](Call& c) { return c.choose(); }},

        {"any", "any(mine)", 1, 1, [](Call& c) { return c.any(c.sites(0)); }},
        {"none", "none(enemy)", 1, 1, [](Call& c) { return c.maker().make(Op::Not, Type::Test, {c.any(c.sites(0))}); }},
        {"line", "line(mine, 4)", 2, 3, [](Call& c) { return c.any(c.lines(Op::Lines)); }},
        {"connects", "connects(mine, edge(up), edge(down))", 3, anyNumber, [](Call& c) { return c.connects(); }},
        {"each_seat", "each_seat(stuck)", 1, 1, [](Call& c) { return c.forEverySeat(Op::AllOf); }},
        {"any_seat", "any_seat(stuck)", 1, 1, [](Call& c) { return c.forEverySeat(Op::AnyOf); }},
        {"as_next", "as_next(supply)", 1, 1, [](Call& c) { return c.asSeat(c.m_viewpoint.seat + 1, 0); }},
        {"as_seat", "as_seat(1, supply)", 2, 2, [](Call& c) { return c.asSeat(c.whole(0, 1) - 1, 1); }},

        {"path", "path(up, up, right)", 1, anyNumber, [](Call& c) { return c.maker().ways({c.geography(20 * c.size()).path(c.singleSteps())}); }},
        {"leap", "leap(up, up, right)", 1, anyNumber, [](Call& c) { return c.maker().ways(c.geography(240 * c.size()).leaps(c.singleSteps())); }},
        {"opposite", "opposite(forward)", 1, 1, [](Call& c) { return c.opposite(); }},
        {"turned", "turned(ahead, 45)", 2, 2, [](Call& c) { return c.maker().ways(c.geography().turned(c.ways(0), c.whole(1))); }},
    };
    // clang-format on
    return table;
}

ExprId Binder::bindCall(const Syntax& syntax, Viewpoint viewpoint)
{
    const auto function = std::ranges::find(Call::functions(), syntax.text, &Call::Function::name);
    if (function == Call::functions().end()) {
        throw Fault{0, withSuggestion(Message("rules", "There is no function \"%1\".").with(base::excerpt(syntax.text)),
                                      syntax.text, builtInFunctions())};
    }
    if (syntax.arguments.size() < function->least || syntax.arguments.size() > function->most)
        throw Fault{0, Message("rules", "\"%1\" has the wrong number of values. Write it like this: %2.")
                           .with(syntax.text, function->usage)};
    Call call(*this, syntax, viewpoint);
    return function->bind(call);
}

ExprId Binder::supplyOf(int seat, int onlyKind)
{
    ExprId total = noExpr;
    for (int kind = 0; std::cmp_less(kind, m_program.kinds.size()); ++kind) {
        if (m_program.kinds[kind].supplySlot < 0 || (onlyKind >= 0 && kind != onlyKind))
            continue;
        const ExprId stock = m_maker.make(Op::Stored, Type::Number, {}, m_program.kinds[kind].supplySlot + seat);
        total = total == noExpr ? stock : m_maker.make(Op::Add, Type::Number, {total, stock});
    }
    if (total == noExpr)
        throw Fault{0, Message("rules", "No piece has a supply.")};
    return total;
}

ExprId Binder::builtInWord(std::string_view word, Viewpoint viewpoint)
{
    if (const auto* plain = std::ranges::find(plainWords, word, &PlainWord::name); plain != plainWords.end())
        return m_maker.make(plain->op, plain->type);

    const unsigned mine = 1U << viewpoint.seat;
    const unsigned team = m_program.seats[viewpoint.seat].team.bits();
    if (word == "mine" || word == "ally" || word == "neutral")
        return m_maker.owned(word == "mine" ? mine : word == "ally" ? team & ~mine : 1U << neutralOwner);
    if (word == "enemy")
        return m_maker.owned(((1U << m_program.seatCount()) - 1) & ~team);
    if (word == "empty")
        return m_maker.empty();
    if (word == "all" || word == "nowhere")
        return word == "all" ? m_maker.everywhere() : m_maker.nowhere();
    if (word == "cells" || word == "edges" || word == "corners") {
        using enum board::SiteKind;
        return m_maker.fixed(m_program.terrain.sitesOf(word == "cells" ? Cell : word == "edges" ? Edge : Corner));
    }
    if (word == "dark")
        return m_maker.fixed(geography().dark());
    if (word == "light")
        return m_maker.fixed(m_program.terrain.sitesOf(board::SiteKind::Cell) - geography().dark());
    if (word == "attacked")
        return m_maker.make(Op::Attacked, Type::Sites, {}, viewpoint.seat);
    if (word == "stuck")
        return m_maker.make(Op::Stuck, Type::Test, {}, viewpoint.seat);
    if (word == "seat" || word == "seats")
        return m_maker.number(word == "seat" ? viewpoint.seat + 1 : m_program.seatCount());
    if (word == "true" || word == "false")
        return m_maker.truth(word == "true");
    if (word == "supply")
        return supplyOf(viewpoint.seat, -1);
    if (word == "roll") {
        if (m_program.throws.empty())
            throw Fault{
                0,
                Message("rules", "\"roll\" needs dice. Add them under [turn], as in: roll = { dice = 1, faces = 6 }")};
        return m_maker.make(Op::Roll, Type::Number);
    }
    if (word != "ahead" && word != "behind" && word != "aside")
        return noExpr;
    if (viewpoint.ahead < 0)
        throw Fault{0, Message("rules", "\"%1\" has a meaning only inside a move that has a direction.").with(word)};
    if (word == "aside")
        return m_maker.ways(geography().aside(viewpoint.ahead));
    return m_maker.ways({word == "ahead" ? viewpoint.ahead : geography().opposite(viewpoint.ahead)});
}

std::vector<std::string> builtInWords()
{
    std::vector<std::string> words(otherWords.begin(), otherWords.end());
    for (const PlainWord& word : plainWords)
        words.emplace_back(word.name);
    return words;
}

std::vector<std::string> builtInFunctions()
{
    std::vector<std::string> names{"sites", "track"};
    for (const auto& function : Binder::Call::functions())
        names.emplace_back(function.name);
    return names;
}

} // namespace tafla::rules
