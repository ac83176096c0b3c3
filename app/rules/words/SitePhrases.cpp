// Sets of sites as noun phrases: a head such as "an enemy pawn", then where it stands.
#include "base/Text.h"
#include "rules/words/Phraser.h"

#include <algorithm>

namespace tafla::rules {
namespace {

constexpr std::size_t mostNamedSites = 12;

Phrases namedSites(const Syntax& call)
{
    Phrases names;
    for (const Syntax& part : call.arguments) {
        for (const std::string_view name : base::split(part.text)) {
            const std::size_t dots = name.find("..");
            names.push_back(dots == std::string_view::npos
                                ? Message::verbatim(std::string(name))
                                : Message("words", "%1–%2").with(name.substr(0, dots), name.substr(dots + 2)));
        }
    }
    if (names.empty())
        names.push_back(Message("words", "no cell"));
    if (names.size() > mostNamedSites) {
        names.resize(mostNamedSites - 1);
        names.push_back(Message("words", "others"));
    }
    return names;
}

Message siteOfMove(std::string_view word, const Message& cell)
{
    if (word == "over")
        return Message("words", "what was passed over");
    return (word == "from" ? Message("words", "the %1 where the move began")
            : word == "to" ? Message("words", "the %1 just played")
                           : Message("words", "the %1 just reached"))
        .with(cell);
}

} // namespace

bool Phraser::isKind(const Syntax& expression) const
{
    return expression.kind == Syntax::Kind::Word && m_file["pieces"][expression.text];
}

void Phraser::takeApart(const Syntax& set, Parts& parts) const
{
    const auto isAny = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words, [&](std::string_view word) { return is(set, word); });
    };
    const auto isKindOf = [this](const Syntax& part) { return isKind(part); };
    if (isOperator(set, "and")) {
        for (const Syntax& part : set.arguments)
            takeApart(part, parts);
    } else if (isAny({"mine", "enemy", "ally", "neutral", "empty", "occupied"})
               && (parts.owner.empty() || parts.owner == set.text || parts.owner == "occupied")) {
        parts.owner = set.text;
    } else if (isAny({"to", "from", "over", "last"}) && parts.ofMove.empty()) {
        parts.ofMove = set.text;
    } else if (isCall(set, "holds") && set.arguments.size() == 1
               && (parts.owner.empty() || is(set.arguments[0], parts.owner))) {
        // A piece under others is still that piece, and "a runner with a runner in the pile" would puzzle.
        takeApart(set.arguments[0], parts);
    } else if (isKind(set) && parts.kinds.empty()) {
        parts.kinds = {set.text};
    } else if (isOperator(set, "or") && std::ranges::all_of(set.arguments, isKindOf) && parts.kinds.empty()) {
        for (const Syntax& kind : set.arguments)
            parts.kinds.push_back(kind.text);
    } else if (!is(set, "all")) {
        // These pick among the sites of one of their arguments, which therefore names the thing.
        const bool picks = isCall(set, "flanked") || isCall(set, "lines") || isCall(set, "exact_lines");
        if (picks && parts.owner.empty())
            takeApart(argumentOf(set, isCall(set, "flanked") ? 1 : 0), parts);
        parts.others.push_back(set);
    }
}

Phraser::Parts Phraser::partsOf(const Syntax& set) const
{
    Parts parts;
    takeApart(set, parts);
    return parts;
}

Message Phraser::noun(const Parts& parts, bool many) const
{
    if (!parts.isAboutPieces())
        return parts.owner == "empty" ? Message("words", "empty %1").with(cell(many)) : cell(many);
    std::vector<std::string> kinds = parts.kinds;
    if (const Value& all = m_file["pieces"]; kinds.empty() && all.items.size() == 1)
        kinds.push_back(all.items[0].key);
    Phrases names;
    for (const std::string& kind : kinds)
        names.push_back(nameOfKind(m_file["pieces"], kind, many));
    Message name = !names.empty() ? (many ? allOf(names) : oneOf(names))
                   : many         ? Message("words", "pieces")
                                  : Message("words", "piece");
    if (parts.owner == "enemy")
        return Message("words", "enemy %1").with(name);
    if (parts.owner == "ally")
        return Message("words", "allied %1").with(name);
    return parts.owner == "neutral" ? Message("words", "neutral %1").with(name) : name;
}

Message Phraser::head(const Parts& parts, Amount amount) const
{
    const bool mine = parts.owner == "mine";
    switch (amount) {
    case Amount::Many: return mine ? Message("words", "your %1").with(noun(parts, true)) : noun(parts, true);
    case Amount::None:
        return (mine ? Message("words", "none of your %1") : Message("words", "no %1")).with(noun(parts, mine));
    case Amount::Each:
        return (mine ? Message("words", "each of your %1") : Message("words", "each %1")).with(noun(parts, mine));
    case Amount::One: break;
    }
    if (!mine)
        return withArticle(noun(parts, false));
    return parts.kinds.empty() ? Message("words", "one of your %1").with(noun(parts, true))
                               : Message("words", "your %1").with(noun(parts, false));
}

Message Phraser::phrase(const Parts& parts, Amount amount) const
{
    if (parts.ofMove.empty())
        return followedBy(head(parts, amount), where(parts.others));
    if (parts.others.empty() && parts.kinds.empty() && parts.owner.empty() && amount != Amount::None)
        return siteOfMove(parts.ofMove, cell());
    if (parts.others.empty() && parts.kinds.empty() && parts.owner == "occupied" && parts.ofMove == "to")
        return Message("words", "the %1 just played").with(noun(parts, false));
    std::vector<Syntax> places = parts.others;
    places.insert(places.begin(), {Syntax::Kind::Word, parts.ofMove});
    return followedBy(head(parts, amount), where(places));
}

/// The name of a place that needs no head, or nothing.
Message Phraser::place(const Syntax& set) const
{
    if (isCall(set, "sites"))
        return oneOf(namedSites(set));
    if (isCall(set, "edge"))
        return rim(argumentOf(set, 0));
    if (set.kind != Syntax::Kind::Word)
        return {};
    if (const Value& region = m_file["regions"][set.text]) {
        const bool bySeat = region.each().size() > 1 || firstOf(region).text.find("rank") != std::string::npos;
        return bySeat ? Message("words", "your %1").with(inQuotes(set.text)) : inQuotes(set.text);
    }
    const bool isCell = !isOwn(set.text) && titleOf(set, Sort::Sites).empty();
    return !isCell ? Message() : isWord(set.text) ? Message::verbatim(set.text) : asWritten(set);
}

Message Phraser::sites(const Syntax& set, Amount amount) const
{
    if (is(set, "nowhere"))
        return Message("words", "no %1").with(cell());
    if (isCall(set, "sites") && (amount == Amount::Many || amount == Amount::Each))
        return allOf(namedSites(set));
    if (Message name = place(set); !name.empty() && amount != Amount::None && !isCall(set, "edge"))
        return name;
    const Parts parts = partsOf(set);
    if (isOperator(set, "or") && parts.kinds.empty() && amount != Amount::None) {
        Phrases choices;
        for (const Syntax& choice : set.arguments)
            choices.push_back(sites(choice, amount));
        return amount == Amount::One ? oneOf(choices) : allOf(choices);
    }
    if (isCall(set, "if")) {
        return Message("words", "%2 if %1, and otherwise %3")
            .with(test(argumentOf(set, 0)), sites(argumentOf(set, 1), amount), sites(argumentOf(set, 2), amount));
    }
    if (is(set, "all") && amount == Amount::One)
        return Message("words", "any %1").with(cell());
    return phrase(parts, amount);
}

Message Phraser::onSites(const Syntax& set) const
{

    const auto isPlace = [this](const Syntax& some) {
        const Parts parts = partsOf(some);
        return parts.owner.empty() && parts.kinds.empty() && some.kind != Syntax::Kind::Operator && !isCall(some, "if")
               && !isCall(some, "holds");
    };
    if (isPlace(set) || (isOperator(set, "or") && std::ranges::all_of(set.arguments, isPlace)))
        return where(set);
    return Message("words", "on %1").with(sites(set, Amount::One));
}

Message Phraser::pieces(const Syntax& set, Amount amount) const
{
    Parts parts = partsOf(set);
    if (isCall(set, "if") || parts.owner == "empty")
        return sites(set, amount);
    if (parts.owner.empty())
        parts.owner = "occupied";
    return phrase(parts, amount);
}

Message Phraser::movingPiece(const Syntax& set) const
{
    const Parts parts = partsOf(set);
    if (parts.others.empty() || !parts.ofMove.empty() || !parts.isAboutPieces())
        return pieces(set, Amount::One);
    return Message("words", "%1, if it is %2,").with(head(parts, Amount::One), where(parts.others));
}

Message Phraser::where(const std::vector<Syntax>& sets) const
{
    Phrases places;
    for (const Syntax& set : sets)
        places.push_back(where(set));
    return allOf(places);
}

/// Fits both after a noun and after "is".
Message Phraser::where(const Syntax& set) const
{
    const auto isPlainPieces = [&](const Syntax& some) {
        const Parts parts = partsOf(some);
        return parts.isAboutPieces() && parts.others.empty() && parts.ofMove.empty();
    };
    if (isPlainPieces(set))
        return Message("words", "with %1").with(sites(set, Amount::One));
    if (isOperator(set, "not")) {
        const Syntax& inner = argumentOf(set, 0);
        if (isPlainPieces(inner) || (isOperator(inner, "and") && partsOf(inner).isAboutPieces()))
            return Message("words", "without %1").with(sites(inner, Amount::One));
        if (Message group = inGroup(inner, Amount::None); !group.empty())
            return group;
        return (inner.kind == Syntax::Kind::Operator ? Message("words", "not (%1)") : Message("words", "not %1"))
            .with(where(inner));
    }
    if (isOperator(set, "and"))
        return where(set.arguments);
    if (isOperator(set, "or")) {
        Phrases places;
        for (const Syntax& choice : set.arguments)
            places.push_back(where(choice));
        return Message("words", "either %1").with(oneOf(places));
    }
    if (const Message name = place(set); !name.empty())
        return (m_file["regions"][set.text] ? Message("words", "in %1") : Message("words", "on %1")).with(name);
    if (set.kind == Syntax::Kind::Word)
        return whereByWord(set);
    if (isCall(set, "if"))
        return Message("words", "on %1").with(sites(set, Amount::One));
    if (isCall(set, "as_next") || isCall(set, "as_seat"))
        return forOtherSeat(set, where(argumentOf(set, set.text == "as_seat" ? 1 : 0)));
    if (isCall(set, "holds"))
        return Message("words", "with %1 in the pile").with(pieces(argumentOf(set, 0), Amount::One));
    if (Message said = whereByNumber(set); !said.empty())
        return said;
    return whereByWalking(set);
}

Message Phraser::whereByWord(const Syntax& set) const
{
    if (m_file["marks"][set.text])
        return Message("words", "marked %1").with(inQuotes(set.text));
    if (is(set, "empty"))
        return Message("words", "with no piece");
    if (is(set, "dark") || is(set, "light"))
        return (set.text == "dark" ? Message("words", "on a dark %1") : Message("words", "on a light %1")).with(cell());
    if (is(set, "attacked"))
        return Message("words", "under attack");
    if (is(set, "over"))
        return Message("words", "passed over");
    if (is(set, "to") || is(set, "from") || is(set, "last"))
        return Message("words", "on %1").with(siteOfMove(set.text, cell()));
    if (is(set, "all") || is(set, "nowhere"))
        return titleOf(set, Sort::Sites);
    if (is(set, "edges") || is(set, "corners"))
        return Message("words", "on %1").with(titleOf(set, Sort::Sites));
    return is(set, "cells") ? Message("words", "on %1").with(withArticle(cell()))
                            : Message("words", "in %1").with(inQuotes(set.text));
}

Message Phraser::whereByNumber(const Syntax& call) const
{
    if (call.kind != Syntax::Kind::Call || call.arguments.empty() || call.arguments.size() > 2)
        return {};
    const Message first = number(call.arguments.front());
    const Message last = number(call.arguments.back());
    const bool one = call.arguments.size() == 1;
    if (call.text == "row")
        return (one ? Message("words", "in row %1") : Message("words", "in rows %1 to %2")).with(first, last);
    if (call.text == "column")
        return (one ? Message("words", "in column %1") : Message("words", "in columns %1 to %2")).with(first, last);
    if (call.text == "piles")
        return (one ? Message("words", "with a pile of %1") : Message("words", "with a pile of %1 to %2"))
            .with(first, last);
    if (call.text != "rank")
        return {};

    const double from = valueOf(call.arguments.front()).value_or(0);
    const double to = valueOf(call.arguments.back()).value_or(0);
    if (one && std::abs(from) == 1)
        return from > 0 ? Message("words", "in your first row") : Message("words", "in the far row");
    if (one && from < 0)
        return Message("words", "in row %1 from the far side").with(-from);
    if (!one && from == 1 && to > 0)
        return Message("words", "in your first %1 rows").with(to);
    if (!one && from < 0 && to == -1)
        return Message("words", "in the farthest %1 rows").with(-from);
    return (one ? Message("words", "in row %1 from your side") : Message("words", "in rows %1 to %2 from your side"))
        .with(first, last);
}

Message Phraser::rim(const Syntax& ways) const
{
    if (is(ways, "side") || is(ways, "around"))
        return Message("words", "the rim");
    if (is(ways, "up") || is(ways, "down"))
        return ways.text == "up" ? Message("words", "the top edge") : Message("words", "the bottom edge");
    if (is(ways, "left") || is(ways, "right"))
        return ways.text == "left" ? Message("words", "the left edge") : Message("words", "the right edge");
    if (is(ways, "forward") || is(ways, "backward"))
        return ways.text == "forward" ? Message("words", "the far edge") : Message("words", "your own edge");
    return Message("words", "the last %1 going %2").with(cell(), directions(ways));
}

Message Phraser::nextTo(const Syntax& call) const
{
    const Syntax& ways = argumentOf(call, 0);
    const Message what = call.arguments.size() > 2 && valueOf(call.arguments[2]) != 1
                             ? Message("words", "at least %1 of %2")
                                   .with(number(call.arguments[2]), sites(call.arguments[1], Amount::Many))
                             : sites(argumentOf(call, 1), Amount::One);
    const std::array<std::pair<std::string_view, Message>, 13> relations{{
        {"side", Message("words", "next to %1")},
        {"touching", Message("words", "touching %1")},
        {"around", Message("words", "touching %1 at a side or corner")},
        {"corner", Message("words", "corner to corner with %1")},
        {"diagonal", Message("words", "diagonally next to %1")},
        {"down", Message("words", "just above %1")},
        {"up", Message("words", "just below %1")},
        {"right", Message("words", "just left of %1")},
        {"left", Message("words", "just right of %1")},
        {"forward", Message("words", "just behind %1")},
        {"ahead", Message("words", "just before %1")},
        {"backward", Message("words", "just in front of %1")},
        {"sideways", Message("words", "beside %1")},
    }};
    // Where forms are placed, sides and corners have to be told apart.
    if (is(ways, "side") && std::ranges::any_of(m_file["pieces"].items, [](auto& kind) { return bool(kind["form"]); }))
        return Message("words", "side by side with %1").with(what);
    for (const auto& [word, relation] : relations) {
        if (is(ways, word))
            return Message(relation).with(what);
    }
    return Message("words", "one step short of %2 going %1").with(directions(ways), what);
}

Message Phraser::going(const Syntax& call, std::size_t index) const
{
    if (index >= call.arguments.size() || is(call.arguments[index], "straight"))
        return {};
    return Message("words", "(%1)").with(directions(call.arguments[index]));
}

/// For a flood from the neighbours of something, as in captures by surrounding and in territory. Else nothing.
Message Phraser::inGroup(const Syntax& flood, Amount touched) const
{
    const auto neighbourOf = [this](const Syntax& call) {
        const Syntax& seeds = argumentOf(call, 0);
        const bool fits = isCall(call, "flood") && call.arguments.size() == 2 && isCall(seeds, "next_to")
                          && seeds.arguments.size() == 2 && is(seeds.arguments[0], "side");
        return fits ? &seeds.arguments[1] : nullptr;
    };
    const Syntax* neighbour = neighbourOf(flood);
    if (!neighbour)
        return {};
    const Message what = sites(*neighbour, touched);
    const Parts within = partsOf(flood.arguments[1]);
    if (within.others.empty() && within.isAboutPieces())
        return Message("words", "in a group that touches %1").with(what);
    if (within.others.empty() && within.owner == "empty")
        return Message("words", "in an empty area that touches %1").with(what);
    if (within.owner != "empty" || within.others.size() != 1 || !isOperator(within.others[0], "not")
        || touched == Amount::None)
        return {};
    const Syntax* shunned = neighbourOf(argumentOf(within.others[0], 0));
    return shunned
               ? Message("words", "in an empty area that touches %1 but %2").with(what, sites(*shunned, Amount::None))
               : Message();
}

Message Phraser::whereByWalking(const Syntax& call) const
{
    if (Message group = inGroup(call, Amount::One); !group.empty())
        return group;

    const auto one = [&](std::size_t index) { return sites(argumentOf(call, index), Amount::One); };
    const std::size_t given = call.arguments.size();
    if (isCall(call, "next_to"))
        return nextTo(call);
    if (isCall(call, "lines") || isCall(call, "exact_lines")) {
        Message line = call.text == "lines" ? Message("words", "in a line of %1 or more")
                                            : Message("words", "in a line of exactly %1");
        return followedBy(std::move(line).with(number(argumentOf(call, 1))), going(call, 2));
    }
    if (isCall(call, "flanked")) {
        Message trapped = given <= 4                        ? Message("words", "in an unbroken line between %1 and %2")
                          : valueOf(call.arguments[4]) == 1 ? Message("words", "directly between %1 and %2")
                                                            : Message("words", "in a line of %3 between %1 and %2");
        return followedBy(std::move(trapped).with(one(0), one(2), number(argumentOf(call, 4))), going(call, 3));
    }
    if (isCall(call, "flood")) {
        Message joined = is(argumentOf(call, 1), "all") ? Message("words", "within reach of %1")
                                                        : Message("words", "joined through %2 to %1");
        return followedBy(std::move(joined).with(one(0), sites(argumentOf(call, 1), Amount::Many)), going(call, 2));
    }
    if (!isCall(call, "reach"))
        return Message("words", "in %1").with(asWritten(call));
    const Message ways = directions(argumentOf(call, 1));
    if (is(argumentOf(call, 2), "nowhere"))
        return Message("words", "one step %2 from %1").with(one(0), ways);
    const Message through = given > 2 ? sites(call.arguments[2], Amount::Many) : noun({.owner = "empty"}, true);
    return (given > 3                           ? Message("words", "up to %4 steps %2 from %1 over %3")
            : is(argumentOf(call, 1), "around") ? Message("words", "in a straight line from %1, across %3")
                                                : Message("words", "in a straight line %2 from %1, across %3"))
        .with(one(0), ways, through, number(argumentOf(call, 3)));
}

} // namespace tafla::rules
