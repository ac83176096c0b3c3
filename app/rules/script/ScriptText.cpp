// A scripted game's moves and positions as text.
#include "base/Text.h"
#include "rules/script/Correction.h"
#include "rules/script/ScriptRunner.h"

#include <algorithm>

namespace tafla::rules::script {

std::string ScriptRunner::headOf(const State& state, const Deed& deed)
{
    const Action& action = m_game.actions()[deed.action];
    const bool goesWithoutSaying = action.chance || situationIn(state).actors.seats == board::SeatSet(deed.seat);
    return (goesWithoutSaying ? "" : std::to_string(deed.seat.number()) + ":") + action.name;
}

std::string ScriptRunner::moveText(const State& state, const History& /*history*/, Move move)
{
    if (Correction::is(move))
        return Correction::of(state, move).text();
    const Deed deed = Deed::of(move);
    return headOf(state, deed) + argumentsText(m_game, m_game.actions()[deed.action], deed.arguments);
}

std::string ScriptRunner::textFor(const State& state, Move move, board::Seat seat)
{
    if (Correction::is(move))
        return Correction::of(state, move).text(m_game.traits().hidden);
    const Deed deed = Deed::of(move);
    if (!m_game.actions()[deed.action].seenBy || mover(state, move).number() == (seat.exists() ? seat.number() : -1)
        || ask(state, [&](Umpire& umpire) { return umpire.seenBy(deed, seat); }).value_or(false))
        return moveText(state, {}, move);
    return headOf(state, deed) + "/?";
}

std::vector<std::string> ScriptRunner::splitMoves(std::string_view text)
{
    const std::vector<std::string_view> words = base::split(text);
    return {words.begin(), words.end()};
}

Result<Move> ScriptRunner::readMove(const State& state, std::string_view text)
{
    board::Seat seat;
    if (text.size() > 2 && text[1] == ':' && text[0] >= '1' && text[0] - '0' <= m_game.seatCount()) {
        seat = board::Seat::fromNumber(text[0] - '0');
        text.remove_prefix(2);
    }
    const std::vector<std::string_view> words = base::split(text, "/");
    const std::string name = words.empty() ? "" : base::lowerCase(words[0]);
    const std::span<const std::string_view> rest = std::span(words).subspan(words.empty() ? 0 : 1);
    if (name == Correction::word)
        return Correction::read(state, rest);

    std::vector<std::string> names;
    for (const Action& action : m_game.actions())
        names.push_back(base::lowerCase(action.name));
    const auto index = static_cast<int>(std::ranges::find(names, name) - names.begin());
    if (index == std::ssize(names))
        return fail(
            withSuggestion(Message("rules", "There is no action \"%1\".").with(base::excerpt(name)), name, names));
    const Action& action = m_game.actions()[index];
    const Result<std::uint64_t> arguments = readArguments(m_game, action, rest);
    if (!arguments)
        return fail(arguments.error());

    const Situation& situation = situationIn(state);
    if (action.chance || (!seat.exists() && situation.actors.chance))
        seat = situation.turn;
    if (!seat.exists() && situation.actors.seats.size() > 1) {
        return fail(Message("rules", "Several seats may move, so say which, as in: %1")
                        .with(std::to_string(situation.actors.seats.first().number()) + ":" + base::excerpt(text)));
    }
    const Deed deed{index, seat.exists() ? seat : situation.actors.seats.first(), *arguments};
    if (Message why = objection(state, deed); !why.empty())
        return fail(std::move(why));
    return deed.move();
}

Result<Move> ScriptRunner::parseMove(const State& state, const History& /*history*/, std::string_view text)
{
    Result<Move> move = readMove(state, base::trimmed(text));
    const Result<> sound = move ? vet(state, *move) : fail(move.error());
    if (!sound)
        return fail(Message("rules", "\"%1\" cannot be played. %2").with(base::excerpt(text), sound.error()));
    return move;
}

std::string ScriptRunner::positionText(const State& state)
{
    return stateText(state);
}

Result<State> ScriptRunner::parsePosition(std::string_view text)
{
    text = base::trimmed(text);
    const std::vector<NamedPosition>& named = m_game.description().positions;
    if (const auto found = std::ranges::find(named, text, &NamedPosition::name); found != named.end())
        text = base::trimmed(found->text);
    const auto refuse = [&](const Message& why) {
        return fail(Message("rules", "\"%1\" is not a position of this game. %2").with(base::excerpt(text), why));
    };
    if (!text.starts_with('{'))
        return refuse(Message("rules", "A scripted game's position is its state, as a table in { }."));
    State state;
    try {
        // An umpire of its own, so that the text can spoil nothing.
        Umpire umpire(m_game, m_game.source());
        umpire.read(text);
        state = umpire.state();
    } catch (const Fault& error) {
        return refuse(error.message);
    }
    if (const Message error = fault(state); !error.empty())
        return refuse(error);
    return state;
}

Result<State> ScriptRunner::compose(const board::Position& position)
{
    if (position.piles == view(m_game.start(), {}).piles)
        return m_game.start();
    return fail(Message(
        "rules",
        "This game has a script, which remembers more than the pieces show, so it cannot begin from them alone."));
}

std::vector<std::pair<std::string, std::string>> ScriptRunner::values(const State& state)
{
    std::vector<std::pair<std::string, std::string>> all;
    for (Leaf& leaf : leavesOf(state))
        all.emplace_back(std::move(leaf.path), std::move(leaf.text));
    return all;
}

} // namespace tafla::rules::script
