// Numbers as noun phrases, and tests as clauses.
#include "base/Text.h"
#include "rules/words/Phraser.h"

#include <algorithm>

namespace tafla::rules {
namespace {

struct Relation {
    std::string_view sign;
    std::string_view opposite;
    Message amount;
};

const Relation* relationOf(std::string_view sign)
{
    static const std::array<Relation, 6> relations{{
        {"==", "!=", Message("words", "exactly %1")},
        {"!=", "==", Message("words", "other than %1")},
        {">=", "<", Message("words", "at least %1")},
        {"<", ">=", Message("words", "less than %1")},
        {"<=", ">", Message("words", "at most %1")},
        {">", "<=", Message("words", "more than %1")},
    }};
    const auto* found = std::ranges::find(relations, sign, &Relation::sign);
    return found == relations.end() ? nullptr : found;
}

} // namespace

std::optional<double> Phraser::valueOf(const Syntax& number) const
{
    if (number.kind == Syntax::Kind::Number)
        return base::parseNumber(number.text);
    if (const auto option = m_chosen.find(number.text); number.kind == Syntax::Kind::Word && option != m_chosen.end())
        return base::parseNumber(option->second);
    if (number.arguments.empty() || number.arguments.size() > 2 || number.kind == Syntax::Kind::Names)
        return {};
    const std::optional<double> first = valueOf(number.arguments[0]);
    if (first && number.arguments.size() == 1)
        return isOperator(number, "-")   ? -*first
               : isCall(number, "floor") ? std::floor(*first)
                                         : std::optional<double>();
    const std::optional<double> second = first ? valueOf(number.arguments[1]) : std::nullopt;
    if (!second)
        return {};
    if (isOperator(number, "+") || isOperator(number, "-"))
        return number.text == "+" ? *first + *second : *first - *second;
    if (isOperator(number, "*"))
        return *first * *second;
    return isOperator(number, "/") && *second != 0 ? *first / *second : std::optional<double>();
}

Message Phraser::sum(const Syntax& operation) const
{
    const std::string& sign = operation.text;
    const bool adds = sign == "+" || sign == "-";
    const auto side = [&](std::size_t index) {
        const Syntax& part = argumentOf(operation, index);
        const bool isPlain = part.kind != Syntax::Kind::Operator || valueOf(part) || (index == 0 && adds);
        return isPlain ? number(part) : Message("words", "(%1)").with(number(part));
    };
    if (operation.arguments.size() == 1)
        return Message("words", "minus %1").with(side(0));
    return (sign == "+"   ? Message("words", "%1 plus %2")
            : sign == "-" ? Message("words", "%1 minus %2")
            : sign == "*" ? Message("words", "%1 times %2")
            : sign == "/" ? Message("words", "%1 divided by %2")
                          : Message("words", "the remainder of %1 divided by %2"))
        .with(side(0), side(1));
}

Message Phraser::numberByCall(const Syntax& call) const
{
    const Syntax& first = argumentOf(call, 0);
    const Syntax& second = argumentOf(call, 1);
    if (call.text == "count" && is(first, "to"))
        return Message("words", "the number of %1 just covered").with(cell(true));
    if (call.text == "count")
        return Message("words", "the number of %1").with(sites(first, Amount::Many));
    if (call.text == "pieces") {
        const Syntax which = call.arguments.size() > 1 ? second : Syntax{Syntax::Kind::Word, "all"};
        return Message("words", "the number of %1")
            .with(followedBy(pieces(which, Amount::Many), is(first, "all") ? Message() : where(first)));
    }
    if (call.text == "groups")
        return followedBy(Message("words", "the number of groups of %1").with(sites(first, Amount::Many)),
                          going(call, 1));
    if (call.text == "supply")
        return Message("words", "the number of %1 in your supply").with(nameOfKind(m_file["pieces"], first.text, true));
    if (call.text == "die")
        return valueOf(first) == 1 ? Message("words", "the highest die")
                                   : Message("words", "die %1, counted from the highest").with(number(first));
    if (call.text == "repeats")
        return Message("words", "how often this position has come up before");
    if (call.text == "min" || call.text == "max") {
        return (call.text == "min" ? Message("words", "the smaller of %1 and %2")
                                   : Message("words", "the larger of %1 and %2"))
            .with(number(first), number(second));
    }
    if (call.text == "floor")
        return Message("words", "%1 (rounded down)").with(number(first));
    if (call.text == "if") {
        const Syntax& otherwise = argumentOf(call, 2);
        return (valueOf(otherwise) == 0 ? Message("words", "%2 if %1") : Message("words", "%2 if %1, and otherwise %3"))
            .with(test(first), number(second), number(otherwise));
    }
    if (call.text == "as_next" || call.text == "as_seat")
        return forOtherSeat(call, number(call.text == "as_next" ? first : second));
    return asWritten(call);
}

Message Phraser::number(const Syntax& number) const
{
    if (const std::optional<double> value = valueOf(number))
        return Message::verbatim(base::numberText(*value));
    if (sortOf(number, m_file) == Sort::Test)
        return Message("words", "1 if %1").with(test(number));
    if (number.kind == Syntax::Kind::Operator)
        return sortOf(number, m_file) == Sort::Number && !isWord(number.text) ? sum(number) : asWritten(number);
    if (number.kind != Syntax::Kind::Word)
        return numberByCall(number);
    if (const Value& counter = m_file["counters"][number.text])
        return counter["shared"].isOn() ? inQuotes(number.text)
                                        : Message("words", "your %1").with(inQuotes(number.text));
    if (is(number, "supply"))
        return Message("words", "the number of pieces in your supply");
    if (is(number, "captured"))
        return Message("words", "the number of pieces captured");
    if (is(number, "played"))
        return Message("words", "the number of moves played");
    if (is(number, "quiet"))
        return Message("words", "the number of moves without progress");
    if (is(number, "passes"))
        return Message("words", "the number of passes in a row");
    const Message title = isOwn(number.text) ? Message() : titleOf(number, Sort::Number);
    return title.empty() ? inQuotes(number.text) : title;
}

Message Phraser::presence(const Syntax& set, bool present) const
{
    Parts parts = partsOf(set);
    if (parts.owner == "empty" && parts.ofMove.empty() && parts.others.size() == 1 && is(parts.others[0], "cells")) {
        return Message("words", "%1 is left").with(head(parts, present ? Amount::One : Amount::None));
    }
    if (parts.ofMove == "to" && (!parts.others.empty() || !parts.owner.empty() || !parts.kinds.empty())) {
        parts.ofMove.clear();
        if (!parts.kinds.empty() && !parts.others.empty()) {
            return Message("words", "%1 ends the move %2")
                .with(head(parts, present ? Amount::One : Amount::None), where(parts.others));
        }
        const bool hasHead =
            !parts.kinds.empty() || (!parts.owner.empty() && (parts.owner != "mine" || parts.others.empty()));
        return (present ? Message("words", "the move ends %1") : Message("words", "the move does not end %1"))
            .with(hasHead ? Message("words", "on %1").with(phrase(parts, Amount::One)) : where(parts.others));
    }
    const Amount amount = present ? Amount::One : Amount::None;
    const auto flood = std::ranges::find_if(parts.others, [](const Syntax& other) { return isCall(other, "flood"); });
    if (flood != parts.others.end() && parts.others.size() == 2 && parts.owner.empty() && parts.kinds.empty()
        && parts.ofMove.empty()) {
        const Syntax& goal = parts.others[flood == parts.others.begin() ? 1 : 0];
        if (is(argumentOf(*flood, 1), "all")) {
            return (present ? Message("words", "there is a way from %1 to %2")
                            : Message("words", "there is no way from %1 to %2"))
                .with(sites(argumentOf(*flood, 0), Amount::One), sites(goal, Amount::One));
        }
        if (is(argumentOf(*flood, 0), "to") && is(argumentOf(*flood, 1), "mine"))
            return (present ? Message("words", "its group is %1") : Message("words", "its group is not %1"))
                .with(where(goal));
    }
    if (!parts.ofMove.empty())
        parts.others.insert(parts.others.begin(), {Syntax::Kind::Word, std::exchange(parts.ofMove, {})});
    if (!parts.others.empty())
        return Message("words", "%1 is %2").with(head(parts, amount), where(parts.others));
    if (parts.owner == "empty" && !present)
        return Message("words", "the board is full");
    return (parts.isAboutPieces() ? Message("words", "%1 is on the board") : Message("words", "%1 is left"))
        .with(head(parts, amount));
}

Message Phraser::comparison(const Syntax& comparison, bool holds) const
{
    const Relation& written = *relationOf(comparison.text);
    const Relation& relation = holds ? written : *relationOf(written.opposite);
    const Syntax& left = argumentOf(comparison, 0);
    const Syntax& right = argumentOf(comparison, 1);
    const std::optional<double> value = valueOf(right);
    const Message amount = Message(relation.amount).with(number(right));
    const bool equal = relation.sign == "==";

    if (isCall(left, "repeats") && value && (equal || relation.sign == ">=")) {
        if (equal && value == 0)
            return Message("words", "this position has not come up before");
        return Message("words", "the same position has come up %1 times").with(*value + 1);
    }
    if (is(left, "played") && equal && (value == 0 || value == 1))
        return value == 0 ? Message("words", "no move has been played")
                          : Message("words", "exactly one move has been played");
    if (is(left, "played") && relation.sign == ">" && value == 1)
        return Message("words", "more than one move has been played");
    if (is(left, "captured") && relation.sign == ">" && value == 0)
        return Message("words", "your move has captured a piece");
    if (isCall(left, "count") && equal && value == 1 && is(argumentOf(left, 0), "enemy"))
        return Message("words", "just one enemy piece is on the board");
    if (is(left, "played") && value)
        return Message("words", "%1 moves have been played").with(amount);
    if (is(left, "quiet") && value)
        return Message("words", "%1 single moves have passed without progress").with(amount);
    if (is(left, "passes") && value > 1 && (equal || relation.sign == ">="))
        return Message("words", "there have been %1 passes in a row").with(*value);
    if (is(left, "roll"))
        return Message("words", "you rolled %1").with(equal ? number(right) : amount);
    if (is(left, "supply") && equal && value == 0)
        return Message("words", "your supply is used up");
    if (const std::span<const Value> seats = m_file["seats"].each();
        is(left, "seat") && equal && value >= 1 && value <= seats.size())
        return Message("words", "you play %1").with(spoken(leadOf(seats[static_cast<int>(*value) - 1], "name").text));
    if (isCall(left, "count") && value > 1) {
        if (const Parts parts = partsOf(argumentOf(left, 0)); parts.owner == "mine" && parts.ofMove.empty()) {
            return Message("words", "you have %1 %2 %3")
                .with(amount, noun(parts, true),
                      parts.others.empty() ? Message("words", "on the board") : where(parts.others));
        }
    }
    return Message("words/number", "%1 is %2").with(number(left), equal ? number(right) : amount);
}

Message Phraser::testByCall(const Syntax& call) const
{
    const Syntax& first = argumentOf(call, 0);
    if (call.text == "line") {
        const Parts parts = partsOf(first);
        Message line = parts.owner == "mine" ? Message("words", "you have %1 %2 in a row")
                                             : Message("words", "there are %1 %2 in a row");
        const Message what = followedBy(noun(parts, true), where(parts.others));
        return followedBy(std::move(line).with(number(argumentOf(call, 1)), what), going(call, 2));
    }
    if (call.text == "connects" && call.arguments.size() > 2) {
        const std::size_t ends = call.arguments.size() - (sortOf(call.arguments.back(), m_file) == Sort::Directions);
        Phrases places;
        for (std::size_t end = 1; end < ends; ++end) {
            const Message name = place(call.arguments[end]);
            places.push_back(name.empty() ? sites(call.arguments[end], Amount::One) : name);
        }
        return followedBy(
            Message("words", "one group of %1 connects %2").with(sites(first, Amount::Many), allOf(places)),
            going(call, ends));
    }
    if (call.text == "each_seat" && is(first, "stuck"))
        return Message("words", "nobody has a legal move");
    if (call.text == "each_seat" || call.text == "any_seat") {
        return (call.text == "each_seat" ? Message("words", "%1, and likewise for every other player")
                                         : Message("words", "%1, or likewise for any other player"))
            .with(test(first));
    }
    if (call.text == "as_next" || call.text == "as_seat")
        return forOtherSeat(call, test(argumentOf(call, call.text == "as_seat" ? 1 : 0)));
    return asWritten(call);
}

Message Phraser::test(const Syntax& test, bool holds) const
{
    if (isOperator(test, "not"))
        return this->test(argumentOf(test, 0), !holds);
    if (isOperator(test, "and") || isOperator(test, "or")) {
        Phrases clauses;
        for (const Syntax& part : test.arguments) {
            const bool nested = isOperator(part, "and") || isOperator(part, "or");
            const Message clause = this->test(part, holds);
            clauses.push_back(nested ? Message("words", "(%1)").with(clause) : clause);
        }
        return (test.text == "and") == holds ? allOf(clauses) : oneOf(clauses);
    }
    if (test.kind == Syntax::Kind::Operator && relationOf(test.text))
        return comparison(test, holds);
    if (isCall(test, "any") || isCall(test, "none"))
        return presence(argumentOf(test, 0), (test.text == "any") == holds);
    if (is(test, "stuck"))
        return holds ? Message("words", "you have no legal move") : Message("words", "you have a legal move");
    if (is(test, "true") || is(test, "false"))
        return (test.text == "true") == holds ? Message("words", "(always)") : Message("words", "(never)");
    if (test.kind == Syntax::Kind::Word && m_file["options"][test.text]) {
        return (holds ? Message("words", "the option %1 is on") : Message("words", "the option %1 is off"))
            .with(inQuotes(test.text));
    }
    const Message clause = test.kind == Syntax::Kind::Call ? testByCall(test) : asWritten(test);
    return holds ? clause : Message("words", "it is not so that %1").with(clause);
}

} // namespace tafla::rules
