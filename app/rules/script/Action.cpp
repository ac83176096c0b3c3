#include "rules/script/Action.h"

#include "base/PieceName.h"
#include "base/Text.h"
#include "rules/file/Spec.h"

#include <algorithm>

namespace tafla::rules::script {
namespace {

constexpr std::string_view noCards = "none";

std::string argumentText(const Game& game, const Parameter& parameter, std::uint64_t argument)
{
    switch (parameter.kind) {
    case Parameter::Kind::Site: return game.board()[board::Site(parameter.valueOf(argument))].name;
    case Parameter::Kind::Piece: return game.appearance().pieces[parameter.valueOf(argument)].name;
    case Parameter::Kind::Cards: return cardsText(game.appearance(), parameter.cardsOf(argument));
    default: return std::to_string(parameter.valueOf(argument));
    }
}

std::optional<std::uint64_t> readCards(const Game& game, const Parameter& parameter, std::string_view word)
{
    std::vector<Cards> cards;
    for (const std::string_view part : base::split(word == noCards ? "" : word, "+,")) {
        const std::size_t digits = std::min(part.find_first_not_of("0123456789"), part.size());
        const std::int64_t count = digits == 0 ? 1 : base::parseInteger(part.substr(0, digits)).value_or(-1);
        if (count < 0 || count > parameter.most)
            return {};
        cards.push_back({kindNamed(game.appearance(), part.substr(digits)), static_cast<int>(count)});
    }
    return parameter.argumentFor(cards);
}

Result<std::uint64_t> readArgument(const Game& game, const Parameter& parameter, std::string_view word)
{
    const std::string quoted = base::excerpt(word);
    std::vector<std::string> kinds;
    if (parameter.kind == Parameter::Kind::Piece || parameter.kind == Parameter::Kind::Cards) {
        for (const int kind : parameter.values)
            kinds.push_back(game.appearance().pieces[kind].name);
    }
    const auto orElse = [](std::optional<std::uint64_t> argument, Message why) -> Result<std::uint64_t> {
        if (!argument)
            return fail(std::move(why));
        return *argument;
    };
    switch (parameter.kind) {
    case Parameter::Kind::Site:
        return orElse(parameter.argumentFor(game.board().find(word).index()),
                      Message("rules", "\"%1\" is not a place where this can be done.").with(quoted));
    case Parameter::Kind::Piece:
        return orElse(parameter.argumentFor(kindNamed(game.appearance(), word)),
                      withSuggestion(Message("rules", "\"%1\" cannot be chosen here.").with(quoted), word, kinds));
    case Parameter::Kind::Cards:
        return orElse(
            readCards(game, parameter, word),
            Message("rules", "\"%1\" is not a list of cards like %2, with at most %3 each of: %4.")
                .with(quoted, "2" + kinds.front() + "+1" + kinds.back(), parameter.most, base::joined(kinds)));
    default:
        const std::optional<std::int64_t> number = base::parseInteger(word);
        return orElse(number ? parameter.argumentFor(*number) : std::nullopt,
                      Message("rules", "\"%1\" is not a number from %2 to %3.")
                          .with(quoted, parameter.least, parameter.valueOf(parameter.range - 1)));
    }
}

} // namespace

std::optional<std::uint64_t> Parameter::argumentFor(std::int64_t value) const
{
    if (values.empty())
        return value >= least && value <= valueOf(range - 1) ? std::optional<std::uint64_t>(value - least)
                                                             : std::nullopt;
    const auto found = std::ranges::find(values, value);
    return found == values.end() ? std::nullopt : std::optional<std::uint64_t>(found - values.begin());
}

std::vector<Cards> Parameter::cardsOf(std::uint64_t argument) const
{
    std::vector<Cards> cards;
    for (const int value : values) {
        cards.push_back({value, static_cast<int>(argument % (most + 1))});
        argument /= most + 1;
    }
    return cards;
}

std::optional<std::uint64_t> Parameter::argumentFor(std::span<const Cards> cards) const
{
    std::vector<int> counts(values.size());
    for (const Cards& some : cards) {
        const std::optional<std::uint64_t> place = argumentFor(some.kind);
        if (some.count == 0 && some.kind >= 0)
            continue;
        if (!place || some.count < 0 || some.count > most - counts[*place])
            return {};
        counts[*place] += some.count;
    }
    std::uint64_t argument = 0;
    for (std::size_t place = counts.size(); place-- > 0;)
        argument = argument * (most + 1) + counts[place];
    return argument;
}

std::string argumentsText(const Game& game, const Action& action, std::uint64_t arguments)
{
    std::string text;
    for (const Parameter& parameter : action.takes)
        text += "/" + argumentText(game, parameter, parameter.in(arguments));
    return text;
}

Result<std::uint64_t> readArguments(const Game& game, const Action& action, std::span<const std::string_view> words)
{
    if (words.size() != action.takes.size()) {
        return fail(
            Message("rules", "This move is written like %1.").with(action.name + argumentsText(game, action, 0)));
    }
    std::uint64_t arguments = 0;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const Result<std::uint64_t> argument = readArgument(game, action.takes[i], words[i]);
        if (!argument)
            return fail(argument.error());
        arguments += *argument * action.takes[i].stride;
    }
    return arguments;
}

std::vector<board::Click> argumentClicks(const Game& game, const Action& action, const Deed& deed)
{
    using board::Click;
    const board::Appearance& appearance = game.appearance();
    std::vector<Click> clicks;
    for (const Parameter& parameter : action.takes) {
        const std::uint64_t argument = parameter.in(deed.arguments);
        if (parameter.kind == Parameter::Kind::Cards) {
            clicks.push_back(
                {.kind = Click::Kind::Button, .label = cardsInWords(appearance, parameter.cardsOf(argument))});
            continue;
        }
        const int value = parameter.valueOf(argument);
        if (parameter.kind == Parameter::Kind::Site)
            clicks.push_back({.sites = {board::Site(value)}});
        else if (parameter.kind == Parameter::Kind::Piece)
            clicks.push_back({.kind = Click::Kind::Piece, .piece = {static_cast<std::uint8_t>(value), deed.seat}});
        else if (parameter.kind == Parameter::Kind::Seat)
            clicks.push_back(
                {.kind = Click::Kind::Button, .label = Message::fromGame(appearance.seats[value - 1].name)});
        else
            clicks.push_back({.kind = Click::Kind::Count, .count = value});
    }
    return clicks;
}

std::string cardsText(const board::Appearance& appearance, std::span<const Cards> cards)
{
    std::vector<std::string> parts;
    for (const Cards& some : cards) {
        if (some.count > 0)
            parts.push_back(std::to_string(some.count) + appearance.pieces[some.kind].name);
    }
    return parts.empty() ? std::string(noCards) : base::joined(parts, "+");
}

Message cardsInWords(const board::Appearance& appearance, std::span<const Cards> cards)
{
    Message all;
    for (const Cards& some : cards) {
        if (some.count == 0)
            continue;
        const Message name =
            base::pieceName(appearance.pieces[some.kind].name, appearance.pieces, &board::PieceStyle::name);
        const Message part = Message("rules", "%1 %2").with(some.count, name);
        all = all.empty() ? part : Message("rules", "%1, %2").with(all, part);
    }
    return all.empty() ? Message("rules", "nothing") : all;
}

int kindNamed(const board::Appearance& appearance, std::string_view name)
{
    auto found = std::ranges::find(appearance.pieces, name, &board::PieceStyle::name);
    if (found == appearance.pieces.end()) {
        found = std::ranges::find(appearance.pieces, base::lowerCase(name),
                                  [](const board::PieceStyle& piece) { return base::lowerCase(piece.name); });
    }
    return found == appearance.pieces.end() ? -1 : static_cast<int>(found - appearance.pieces.begin());
}

} // namespace tafla::rules::script
