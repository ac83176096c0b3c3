#include "rules/program/Binder.h"

#include "base/Text.h"

#include <algorithm>

namespace tafla::rules {
namespace {

// Definitions can double an expression's size at each step, so size is limited apart from the file's.
constexpr int largestExpression = 5'000;
constexpr int mostExpressions = 20'000;
constexpr int mostWork = 500'000;
constexpr std::int64_t mostFoldingSteps = 200'000'000;
constexpr std::size_t mostNames = 2000;
constexpr std::size_t deepestDefinition = 16;

Message typeName(Type type)
{
    switch (type) {
    case Type::Sites: return Message("rules", "a set of sites");
    case Type::Number: return Message("rules", "a number");
    case Type::Test: return Message("rules", "a test");
    default: return Message("rules", "a direction");
    }
}

Message whyNotHere(unsigned forbidden, unsigned allowed, const std::string& field)
{
    if (allowed == 0)
        return Message("rules", "\"%1\" must be the same all game long, so it cannot depend on pieces or moves.")
            .with(field);
    if (forbidden & reads::stuck)
        return Message("rules", "\"stuck\" can be used only in an ending.");
    if (forbidden & reads::repeats)
        return Message("rules", "\"repeats\" can be used only in an ending, a law, or the \"after\" of a whole move.");
    const char* word = forbidden & reads::from    ? "from"
                       : forbidden & reads::over  ? "over"
                       : forbidden & reads::to    ? "to"
                       : forbidden & reads::last  ? "last"
                       : forbidden & reads::steps ? "steps"
                                                  : "captured";
    return Message("rules", "\"%1\" describes a move, and is not known when \"%2\" is worked out.").with(word, field);
}

} // namespace

void Binder::declare(const Value& entry, Meaning meaning, int index)
{
    if (!isWord(entry.key)) {
        entry.refuse(Message("rules", "\"%1\" cannot be a name. Use letters, digits and _, and begin with a letter.")
                         .with(base::excerpt(entry.key)));
    }
    if (m_names.size() >= mostNames)
        entry.refuse(Message("rules", "The game has more than the limit of %1 names.").with(mostNames));
    const auto [found, added] = m_names.try_emplace(entry.key, Name{meaning, &entry, index});
    if (!added) {
        entry.refuse(Message("rules", "The name \"%1\" is also used on line %2.")
                         .with(base::excerpt(entry.key), found->second.entry->line));
    }
}

void Binder::survey()
{
    m_geography.emplace(m_program.terrain);
    m_program.all = {};
    for (int index = 0; index < m_program.siteCount(); ++index)
        m_program.all.insert(Site(index));
    m_expanded.clear();
    m_maker.forgetBoard();
}

Geography& Binder::geography()
{
    if (!m_geography)
        throw Fault{0, Message("rules", "The board's size cannot depend on the board.")};
    return *m_geography;
}

void Binder::spend(std::int64_t steps)
{
    m_steps += steps;
    if (m_steps > mostFoldingSteps)
        throw Fault{0, Message("rules", "Working out the fixed sets and directions takes more than the limit of 200 "
                                        "million steps on this board.")};
}

int Binder::facing(int seat) const
{
    return m_facings.empty() ? 0 : m_facings[seat];
}

const Value& Binder::forSeat(const Value& value, int seat) const
{
    if (value.type != Value::Type::List)
        return value; // NOLINT(bugprone-return-const-ref-from-parameter): values live as long as their file.
    if (std::cmp_not_equal(value.items.size(), m_program.seatCount())) {
        value.refuse(Message("rules", "\"%1\" lists %2 values, but a list needs one for each of the %3 seats.")
                         .with(base::excerpt(value.key), value.items.size(), m_program.seatCount()));
    }
    return value.items[seat];
}

ExprId Binder::bind(const Value& value, std::optional<Type> type, Viewpoint viewpoint, unsigned allowed)
{
    try {
        auto parsed = m_parsed.find(value.text);
        if (parsed == m_parsed.end())
            parsed = m_parsed.emplace(value.text, parseExpression(value.text, value.line)).first;
        const ExprId id = bind(parsed->second, viewpoint);
        if (type)
            checkType(id, *type, value.text);
        if (const unsigned forbidden = m_program.exprs.reads(id) & ~allowed)
            value.refuse(whyNotHere(forbidden, allowed, base::excerpt(value.key)));
        return id;
    } catch (Fault& fault) {
        fault.line = fault.line > 0 ? fault.line : value.line;
        if (fault.line == value.line && fault.column == 0)
            fault.column = value.column;
        throw;
    }
}

double Binder::number(const Value& value, int seat)
{
    if (value.type == Value::Type::Number && base::parseNumber(value.text))
        return *base::parseNumber(value.text);
    return *m_program.exprs.constantValue(bind(value, Type::Number, {seat}, 0));
}

int Binder::integer(const Value& value, int least, int most, int seat)
{
    const double given = number(value, seat);
    if (given != std::floor(given) || given < least || given > most) {
        value.refuse(Message("rules", "\"%1\" is %2, but must be a whole number from %3 to %4.")
                         .with(base::excerpt(value.key), given, least, most));
    }
    return static_cast<int>(given);
}

SiteSet Binder::fixedSites(const Value& value, int seat)
{
    return *m_program.exprs.fixedSites(bind(value, Type::Sites, {seat}, 0));
}

std::vector<int> Binder::ways(const Value& value, Viewpoint viewpoint)
{
    return m_program.exprs[bind(value, Type::Ways, viewpoint, 0)].ways;
}

std::pair<ExprId, ExprId> Binder::range(const Value& value, Viewpoint viewpoint, unsigned allowed)
{
    const auto end = [&](std::string_view text) {
        Value part = value;
        part.text = base::trimmed(text);
        return part.text == "any" ? m_maker.number(farthest) : bind(part, Type::Number, viewpoint, allowed);
    };
    const std::string_view text = base::trimmed(value.text);
    if (text == "any")
        return {m_maker.number(1), end(text)};
    const std::size_t dots = text.find("..");
    const ExprId least = end(text.substr(0, dots));
    return {least, dots == std::string_view::npos ? least : end(text.substr(dots + 2))};
}

int Binder::indexOf(const Value& name, Meaning meaning) const
{
    if (const auto found = m_names.find(name.text); found != m_names.end() && found->second.meaning == meaning)
        return found->second.index;
    std::vector<std::string> choices;
    for (const auto& [word, declared] : m_names) {
        if (declared.meaning == meaning)
            choices.push_back(word);
    }
    Message complaint = meaning == Meaning::Piece  ? Message("rules", "There is no piece \"%1\".")
                        : meaning == Meaning::Mark ? Message("rules", "There is no mark \"%1\".")
                                                   : Message("rules", "There is no counter \"%1\".");
    name.refuse(withSuggestion(std::move(complaint).with(base::excerpt(name.text)), name.text, choices));
}

void Binder::checkType(ExprId id, Type wanted, std::string_view written) const
{
    const Type found = m_program.exprs[id].type;
    if (found == wanted || (found == Type::Test && wanted == Type::Number))
        return;
    const Message complaint = Message("rules", "\"%1\" is %2, but %3 is needed here.")
                                  .with(base::excerpt(written), typeName(found), typeName(wanted));
    if (found == Type::Sites && wanted == Type::Test)
        throw Fault{0, Message("rules", "%1 Put it inside any(…) or none(…).").with(complaint)};
    if (found == Type::Sites && wanted == Type::Number)
        throw Fault{0, Message("rules", "%1 Put it inside count(…).").with(complaint)};
    throw Fault{0, complaint};
}

ExprId Binder::bind(const Syntax& syntax, Viewpoint viewpoint)
{
    m_work += syntax.kind == Syntax::Kind::Call || syntax.kind == Syntax::Kind::Names ? 10 : 1;
    if (m_work > mostWork || m_program.exprs.size() > mostExpressions)
        throw Fault{0, Message("rules", "The rules have more than the limit of %1 terms.").with(mostExpressions)};
    ExprId id = noExpr;
    switch (syntax.kind) {
    case Syntax::Kind::Number: id = m_maker.number(calculate(Op::Add, *base::parseNumber(syntax.text), 0)); break;
    case Syntax::Kind::Word: id = bindWord(syntax.text, viewpoint); break;
    case Syntax::Kind::Call: id = bindCall(syntax, viewpoint); break;
    case Syntax::Kind::Operator: id = bindOperator(syntax, viewpoint); break;
    case Syntax::Kind::Names: id = bindSiteList(syntax); break;
    }
    if (m_program.exprs[id].size > largestExpression)
        throw Fault{0, Message("rules", "Written out, this expression has more than the limit of %1 terms.")
                           .with(largestExpression)};
    return id;
}

ExprId Binder::bindAs(Type type, const Syntax& syntax, Viewpoint viewpoint)
{
    const ExprId id = bind(syntax, viewpoint);
    const bool whole = syntax.arguments.empty();
    checkType(id, type,
              whole                                   ? syntax.text
              : syntax.kind == Syntax::Kind::Operator ? "… " + syntax.text + " …"
                                                      : syntax.text + "(…)");
    return id;
}

ExprId Binder::bindOperator(const Syntax& syntax, Viewpoint viewpoint)
{
    const std::string& sign = syntax.text;
    const auto all = [&](Type type) {
        std::vector<ExprId> ids;
        ids.reserve(syntax.arguments.size());
        for (const Syntax& argument : syntax.arguments)
            ids.push_back(bindAs(type, argument, viewpoint));
        return ids;
    };
    if (sign != "and" && sign != "or" && sign != "not") {
        std::vector<ExprId> ids = all(Type::Number);
        if (ids.size() == 1)
            ids.insert(ids.begin(), m_maker.number(0));
        if (sign == ">" || sign == "<=")
            std::swap(ids[0], ids[1]);
        constexpr std::array arithmetic{Op::Add, Op::Subtract, Op::Multiply, Op::Divide, Op::Remainder};
        if (const std::size_t at = std::string_view("+-*/%").find(sign); at != std::string_view::npos)
            return m_maker.make(arithmetic[at], Type::Number, ids);
        const ExprId test = m_maker.make(sign == "==" || sign == "!=" ? Op::Equal : Op::Less, Type::Test, ids);
        return sign == "!=" || sign == "<=" || sign == ">=" ? m_maker.make(Op::Not, Type::Test, {test}) : test;
    }

    // The first part says whether sets, tests or directions are being joined.
    std::vector<ExprId> ids{bind(syntax.arguments[0], viewpoint)};
    const Type first = m_program.exprs[ids[0]].type;
    const Type type = first == Type::Number || (first == Type::Ways && sign != "or") ? Type::Test : first;
    checkType(ids[0], type, syntax.arguments[0].text);
    for (const Syntax& argument : std::span(syntax.arguments).subspan(1))
        ids.push_back(bindAs(type, argument, viewpoint));
    if (type == Type::Ways) {
        std::vector<int> joined;
        for (const ExprId id : ids)
            std::ranges::copy(m_program.exprs[id].ways, std::back_inserter(joined));
        return m_maker.ways(std::move(joined));
    }
    if (type == Type::Sites)
        return m_maker.make(sign == "and" ? Op::Intersection : sign == "or" ? Op::Union : Op::Complement, type, ids);
    return m_maker.make(sign == "and" ? Op::AllOf : sign == "or" ? Op::AnyOf : Op::Not, type, ids);
}

ExprId Binder::bindWord(const std::string& word, Viewpoint viewpoint)
{
    if (const auto found = m_names.find(word); found != m_names.end())
        return bindName(word, found->second, viewpoint);
    if (const ExprId id = builtInWord(word, viewpoint); id != noExpr)
        return id;

    std::vector<std::string> known = builtInWords();
    for (const auto& [name, meaning] : m_names)
        known.insert(known.begin(), name);
    if (m_geography) {
        if (std::optional<std::vector<int>> named = m_geography->named(word, facing(viewpoint.seat)))
            return m_maker.ways(std::move(*named));
        if (const Site site = m_geography->find(word); site.exists())
            return m_maker.fixed(SiteSet(site));
        std::ranges::copy(m_geography->directionNames(), std::back_inserter(known));
    }
    if (std::ranges::count(builtInFunctions(), word) > 0)
        throw Fault{0, Message("rules", "\"%1\" needs brackets after it, as in %1(…).").with(word)};
    throw Fault{
        0, withSuggestion(Message("rules", "There is no \"%1\" in this game.").with(base::excerpt(word)), word, known)};
}

ExprId Binder::bindName(const std::string& word, const Name& name, Viewpoint viewpoint)
{
    switch (name.meaning) {
    case Meaning::Constant: return name.index;
    case Meaning::Piece: return m_maker.make(Op::Kind, Type::Sites, {}, name.index);
    case Meaning::Mark: return m_maker.make(Op::Mark, Type::Sites, {}, name.index);
    case Meaning::Counter: {
        const CounterKind& counter = m_program.counters[name.index];
        return m_maker.make(Op::Stored, Type::Number, {}, counter.slot + (counter.shared ? 0 : viewpoint.seat));
    }
    default: break;
    }

    if (const auto found = m_expanded.find({word, viewpoint}); found != m_expanded.end())
        return found->second;
    if (std::ranges::count(m_expanding, word) > 0)
        name.entry->refuse(Message("rules", "\"%1\" is defined in terms of itself.").with(base::excerpt(word)));
    if (m_expanding.size() >= deepestDefinition)
        name.entry->refuse(Message("rules", "Definitions nest deeper than the limit of %1.").with(deepestDefinition));

    const std::optional<Type> type = name.meaning == Meaning::Region      ? std::optional(Type::Sites)
                                     : name.meaning == Meaning::Direction ? std::optional(Type::Ways)
                                                                          : std::nullopt;
    m_expanding.push_back(word);
    try {
        const ExprId id = bind(forSeat(*name.entry, viewpoint.seat), type, viewpoint, type ? 0 : ~0U);
        m_expanding.pop_back();
        return m_expanded[{word, viewpoint}] = id;
    } catch (const Fault&) {
        m_expanding.pop_back();
        throw;
    }
}

ExprId Binder::bindSiteList(const Syntax& syntax)
{
    std::vector<std::vector<Site>> paths;
    SiteSet sites;
    for (const Syntax& part : syntax.arguments) {
        paths.push_back(geography().list(part.text));
        m_work += static_cast<int>(paths.back().size()) / 8;
        if (m_work > mostWork)
            throw Fault{0, Message("rules", "The rules have more than the limit of %1 terms.").with(mostExpressions)};
        for (const Site site : paths.back())
            sites.insert(site);
    }
    return syntax.text == "track" ? m_maker.ways({geography().track(paths)}) : m_maker.fixed(sites);
}

} // namespace tafla::rules
