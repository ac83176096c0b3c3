// What all phrases share, and directions.
#include "rules/words/Phraser.h"

#include "base/Text.h"

#include <algorithm>

namespace tafla::rules {
namespace {

/// Definitions can nest until a phrase would fill a book. Past this many, they are called by their names.
constexpr int mostDefinitions = 12;

bool hasTrack(const Syntax& ways)
{
    return ways.kind == Syntax::Kind::Names || std::ranges::any_of(ways.arguments, hasTrack);
}

} // namespace

const Syntax& argumentOf(const Syntax& call, std::size_t index)
{
    static const Syntax placeholder{Syntax::Kind::Word, "…"};
    return index < call.arguments.size() ? call.arguments[index] : placeholder;
}

bool isCall(const Syntax& expression, std::string_view name)
{
    return (expression.kind == Syntax::Kind::Call || expression.kind == Syntax::Kind::Names) && expression.text == name;
}

bool isOperator(const Syntax& expression, std::string_view sign)
{
    return expression.kind == Syntax::Kind::Operator && expression.text == sign;
}

Message asWritten(const Syntax& expression)
{
    return Message("words", "“%1”").with(base::excerpt(writeExpression(expression), 120));
}

Message titleOf(const Syntax& word, Sort sort)
{
    for (const Term& term : glossary()) {
        if (term.word == word.text && term.kind == word.kind && term.sort == sort)
            return term.title;
    }
    return {};
}

const Value& firstOf(const Value& field)
{
    return field.each().empty() ? field : field.each()[0]; // NOLINT(bugprone-return-const-ref-from-parameter)
}

const Value& leadOf(const Value& block, std::string_view field)
{
    return block.type == Value::Type::Table ? block[field] : block; // NOLINT(bugprone-return-const-ref-from-parameter)
}

bool Phraser::isOwn(std::string_view name) const
{
    return std::ranges::any_of(std::array{"pieces", "regions", "directions", "marks", "counters", "options", "define"},
                               [&](const char* table) { return bool(m_file[table][name]); });
}

bool Phraser::is(const Syntax& expression, std::string_view word) const
{
    return expression.kind == Syntax::Kind::Word && expression.text == word && !isOwn(word);
}

void Phraser::putInDefinitions(Syntax& expression, int& budget) const
{
    if (expression.kind == Syntax::Kind::Word && budget > 0) {
        const Value& named = m_file["directions"][expression.text];
        const std::span<const Value> meanings = (named ? named : m_file["define"][expression.text]).each();
        if (meanings.size() != 1)
            return;
        Syntax meaning = parseExpression(meanings[0].text, 0);
        if (hasTrack(meaning) && named)
            return;
        expression = std::move(meaning);
        return putInDefinitions(expression, --budget);
    }
    if (expression.kind != Syntax::Kind::Names) {
        for (Syntax& argument : expression.arguments)
            putInDefinitions(argument, budget);
    }
}

Syntax Phraser::parse(std::string_view text) const
{
    try {
        Syntax tree = parseExpression(text, 0);
        int budget = mostDefinitions;
        putInDefinitions(tree, budget);
        return tree;
    } catch (const Fault&) {
        return {Syntax::Kind::Word, base::trimmed(text).empty() ? "…" : base::excerpt(text)};
    }
}

Message Phraser::cell(bool many) const
{
    const Value& board = m_file["board"];
    const std::string shape = board["shape"].textOr("square");
    const std::string style = board["style"].textOr(shape == "graph" ? "lines" : "cells");
    if (style == "lines")
        return many ? Message("words", "points") : Message("words", "point");
    if (style == "pits" && board["piles"].isOn())
        return many ? Message("words", "pits") : Message("words", "pit");
    if (style != "cells")
        return many ? Message("words", "spaces") : Message("words", "space");
    if (shape == "square")
        return many ? Message("words", "squares") : Message("words", "square");
    return many ? Message("words", "cells") : Message("words", "cell");
}

Message Phraser::forOtherSeat(const Syntax& call, const Message& said) const
{
    return call.text == "as_next" ? Message("words", "%1 (for the next player)").with(said)
                                  : Message("words", "%1 (for seat %2)").with(said, number(argumentOf(call, 0)));
}

Message Phraser::directions(const Syntax& ways) const
{
    if (is(ways, "side")) {
        const std::string shape = m_file["board"]["shape"].textOr("square");
        return shape == "square"  ? Message("words", "along a row or column")
               : shape == "graph" ? Message("words", "along a line")
               : shape == "hex"   ? Message("words", "in any of the six directions")
                                  : Message("words", "along a strip of triangles");
    }
    if (ways.kind == Syntax::Kind::Word && m_file["directions"][ways.text])
        return Message("words", "along %1").with(inQuotes(ways.text));
    if (ways.kind == Syntax::Kind::Word && !isOwn(ways.text)) {
        const Message title = titleOf(ways, Sort::Directions);
        return !title.empty() ? title : sortOf(ways, m_file) == Sort::Directions ? spoken(ways.text) : asWritten(ways);
    }
    if (isCall(ways, "track"))
        return Message("words", "along the track");
    if (isCall(ways, "opposite"))
        return Message("words", "the opposite way to %1").with(directions(argumentOf(ways, 0)));
    if (isCall(ways, "turned")) {
        return Message("words", "%1° to either side of %2")
            .with(number(argumentOf(ways, 1)), directions(argumentOf(ways, 0)));
    }

    Phrases parts;
    if (isOperator(ways, "or")) {
        for (const Syntax& way : ways.arguments)
            parts.push_back(directions(way));
        return oneOf(parts);
    }
    if (!isCall(ways, "leap") && !isCall(ways, "path"))
        return asWritten(ways);
    for (auto step = ways.arguments.begin(); step != ways.arguments.end();) {
        const auto end = std::find_if(step, ways.arguments.end(), [&](auto& next) { return next.text != step->text; });
        parts.push_back(Message("words", "%1 %2").with(end - step, directions(*step)));
        step = end;
    }
    return (ways.text == "leap" ? Message("words", "by a leap (%1, turned any way)")
                                : Message("words", "by a leap (%1)"))
        .with(allOf(parts));
}

} // namespace tafla::rules
