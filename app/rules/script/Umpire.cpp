#include "rules/script/Umpire.h"

#include "base/Text.h"
#include "rules/script/Packing.h"

#include <algorithm>
#include <numeric>

namespace tafla::rules::script {
namespace {

/// Its address is the open state's key in Lua's registry.
const char openState = 0;

} // namespace

template <typename Work>
auto Umpire::ask(const Work& work)
{
    decltype(work()) answer{};
    m_script.sandbox.run([&] { answer = work(); });
    return answer;
}

void Umpire::prepare(const Function& function)
{
    lua_settop(m_script.lua(), 0);
    lua_rawgeti(m_script.lua(), LUA_REGISTRYINDEX, function.reference);
    lua_rawgetp(m_script.lua(), LUA_REGISTRYINDEX, &openState);
}

void Umpire::prepare(const Function& function, board::Seat seat)
{
    prepare(function);
    lua_pushinteger(m_script.lua(), seat.number());
}

Stack Umpire::finish(const Function& function, int results)
{
    lua_call(m_script.lua(), lua_gettop(m_script.lua()) - 1, results);
    if (results == LUA_MULTRET)
        luaL_checkstack(m_script.lua(), LUA_MINSTACK, nullptr);
    return m_script.stack(function.line);
}

Stack Umpire::call(const Function& function, const Action& action, const Deed& deed)
{
    prepare(function, deed.seat);
    m_script.stack().pushArguments(action, deed.arguments);
    return finish(function, 1);
}

void Umpire::keepAsState(int line)
{
    m_changedAt = line;
    m_script.stack(line).table(-1);
    lua_rawsetp(m_script.lua(), LUA_REGISTRYINDEX, &openState);
}

void Umpire::begin()
{
    m_script.sandbox.run([&] {
        lua_rawgeti(m_script.lua(), LUA_REGISTRYINDEX, m_script.start.reference);
        finish(m_script.start, 1);
        keepAsState(m_script.start.line);
    });
}

void Umpire::open(const State& state)
{
    m_script.sandbox.run([&] {
        pushState(m_script.lua(), state);
        keepAsState(0);
    });
}

void Umpire::read(std::string_view tableConstructor)
{
    m_script.sandbox.run([&] {
        m_script.sandbox.compile("return " + std::string(tableConstructor), 1);
        lua_newtable(m_script.lua());
        lua_setupvalue(m_script.lua(), -2, 1); // It sees no globals.
        lua_call(m_script.lua(), 0, 1);
        keepAsState(0);
    });
}

void Umpire::play(const Deed& deed, std::vector<Notice>* notices)
{
    const Action& action = actions()[deed.action];
    m_changedAt = action.play.line;
    m_script.outlets = {.playing = true, .notices = notices};
    m_script.sandbox.run([&] { call(action.play, action, deed); });
    m_script.outlets = {};
}

void Umpire::redeal(board::Seat viewer, std::uint64_t seed)
{
    m_changedAt = m_script.redeal.line;
    m_script.sandbox.run([&] {
        prepare(m_script.redeal, viewer);
        pushGenerator(m_script.lua(), seed);
        finish(m_script.redeal, 0);
    });
}

State Umpire::state()
{
    return ask([&] {
        lua_rawgetp(m_script.lua(), LUA_REGISTRYINDEX, &openState);
        return pack(m_script.lua(), m_changedAt);
    });
}

/// Whether what a function has just answered is a refusal.
bool Umpire::refuses(const Function& function)
{
    if (lua_isboolean(m_script.lua(), 1) && lua_toboolean(m_script.lua(), 1)) {
        m_script.sandbox.refuse(
            Message("rules", "This function gives true. It should give nothing to allow, and a sentence to refuse."),
            function.line);
    }
    return lua_toboolean(m_script.lua(), 1);
}

bool Umpire::isBarred(const Action& action, board::Seat seat)
{
    if (!action.may)
        return false;
    prepare(action.may, seat);
    finish(action.may, 1);
    return refuses(action.may);
}

void Umpire::findChoices(const Action& action, board::Seat seat)
{
    m_choices.clear();
    if (action.choices) {
        m_script.outlets = {.choosing = &action, .choices = &m_choices};
        prepare(action.choices, seat);
        lua_rawgeti(m_script.lua(), LUA_REGISTRYINDEX, m_script.add.reference);
        finish(action.choices, 0);
        m_script.outlets = {};
        std::ranges::sort(m_choices);
        m_choices.erase(std::unique(m_choices.begin(), m_choices.end()), m_choices.end());
    } else {
        m_choices.resize(action.range);
        std::iota(m_choices.begin(), m_choices.end(), 0);
    }
    // A script's own choices are trusted to keep within the hand and the total, and `check` warns if they do not.
    const bool checksForm = action.isForm() && !action.choices;
    std::erase_if(m_choices, [&](std::uint64_t arguments) {
        const Deed deed{0, seat, arguments};
        if (checksForm && !checkForm(action, deed).empty())
            return true;
        if (!action.check)
            return false;
        call(action.check, action, deed);
        return refuses(action.check);
    });
}

void Umpire::addMoves(board::Seat seat, Situation& situation)
{
    constexpr int heaviest = 10'000;
    const std::size_t before = situation.moves.size();
    for (int index = 0; std::cmp_less(index, actions().size()); ++index) {
        const Action& action = actions()[index];
        if (action.chance != situation.actors.chance || !action.listed || isBarred(action, seat))
            continue;
        findChoices(action, seat);
        for (const std::uint64_t arguments : m_choices) {
            const Deed deed{index, seat, arguments};
            const int weight = action.weight ? call(action.weight, action, deed).integer(1, 0, heaviest) : 1;
            if (weight == 0)
                continue;
            situation.moves.push_back(deed.move());
            if (action.chance)
                situation.weights.push_back(weight);
        }
        if (situation.moves.size() > mostLegalMoves)
            m_script.sandbox.refuse(Message("rules", "There are more than the limit of %1 moves.").with(mostLegalMoves),
                                    action.line);
    }
    if (situation.moves.size() == before) {
        m_script.sandbox.refuse(
            situation.actors.chance
                ? Message("rules", "Chance is waited for, but the script allows it no move.")
                : Message("rules", "Seat %1 is waited for, but the script allows it no listed move.")
                      .with(seat.number()),
            (m_script.actors ? m_script.actors : m_script.turn).line);
    }
}

board::Seat Umpire::askTurn()
{
    prepare(m_script.turn);
    return finish(m_script.turn, 1).seat(1);
}

void Umpire::survey(Situation& situation)
{
    situation.moves.clear();
    situation.weights.clear();
    m_script.sandbox.run([&] {
        situation.turn = askTurn();
        situation.actors = {board::SeatSet(situation.turn)};
        prepare(m_script.winners);
        const Stack end = finish(m_script.winners, 2);
        const bool over = lua_toboolean(m_script.lua(), 1);
        situation.outcome = {over, over ? end.seats(1) : board::SeatSet()};
        situation.ending = over ? end.sentence(2) : Message();
        if (over)
            return;
        if (m_script.actors) {
            prepare(m_script.actors);
            const Stack actors = finish(m_script.actors, 1);
            situation.actors = actors.holds(1, Token::Chance) ? Actors{{}, true} : Actors{actors.seats(1)};
            if (!situation.actors.chance && situation.actors.seats.empty())
                actors.refuse(Message("rules", "The game is not over, but nobody is waited for."));
        }
        for (const board::Seat seat : situation.actors.chance ? board::SeatSet(situation.turn) : situation.actors.seats)
            addMoves(seat, situation);
    });
}

Verdict Umpire::may(const Action& action, board::Seat seat)
{
    return ask([&] {
        if (!isBarred(action, seat))
            return Verdict();
        const Stack answer = m_script.stack(action.may.line);
        const bool hidden = answer.holds(1, Token::Hide);
        const Message why = hidden ? Message() : answer.sentence(1);
        return Verdict{hidden, why.empty() ? Message("rules", "That cannot be done now.") : why};
    });
}

Message Umpire::checkForm(const Action& action, const Deed& deed)
{
    for (const Parameter& parameter : action.takes) {
        const std::vector<Cards> cards = parameter.cardsOf(parameter.in(deed.arguments));
        int count = 0;
        for (const Cards& some : cards)
            count += some.count;
        if (const std::optional<int> total = askTotal(parameter, deed.seat); total && *total != count)
            return Message("rules", "Choose %1 in all, not %2.").with(*total, count);
        if (!parameter.held)
            continue;
        const board::Pile hand = askView(deed.seat)[m_script.game.handOf(deed.seat)];
        for (const Cards& some : cards) {
            if (hand.count({static_cast<std::uint8_t>(some.kind), deed.seat}) < some.count)
                return Message("rules", "You do not have %1.")
                    .with(cardsInWords(m_script.game.appearance(), {&some, 1}));
        }
    }
    return {};
}

Message Umpire::check(const Deed& deed)
{
    const Action& action = actions()[deed.action];
    return ask([&] {
        if (Message why = action.isForm() ? checkForm(action, deed) : Message(); !why.empty() || !action.check)
            return why;
        const Stack answer = call(action.check, action, deed);
        if (!refuses(action.check))
            return Message();
        const Message why = answer.holds(1, Token::Hide) ? Message() : answer.sentence(1);
        return why.empty() ? Message("rules", "That cannot be done now.") : why;
    });
}

std::vector<std::uint64_t> Umpire::choices(const Action& action, board::Seat seat)
{
    m_script.sandbox.run([&] { findChoices(action, seat); });
    return m_choices;
}

std::optional<int> Umpire::askTotal(const Parameter& parameter, board::Seat seat)
{
    if (!parameter.total)
        return {};
    prepare(parameter.total, seat);
    return finish(parameter.total, 1).integer(1, 0, 1'000'000);
}

std::optional<int> Umpire::total(const Parameter& parameter, board::Seat seat)
{
    return ask([&] { return askTotal(parameter, seat); });
}

bool Umpire::seenBy(const Deed& deed, board::Seat viewer)
{
    const Action& action = actions()[deed.action];
    return !action.seenBy || ask([&] { return call(action.seenBy, action, deed).seats(1).contains(viewer); });
}

board::Position Umpire::askView(board::Seat viewer)
{
    board::Position position{std::vector<board::Pile>(m_script.game.board().siteCount())};
    position.toMove = askTurn();
    m_script.outlets = {.view = &position};
    prepare(m_script.view, viewer);
    finish(m_script.view, 0);
    m_script.outlets = {};
    return position;
}

board::Position Umpire::view(board::Seat viewer)
{
    return ask([&] { return askView(viewer); });
}

std::vector<double> Umpire::scores()
{
    return ask([&] {
        std::vector<double> points;
        for (int seat = 0; m_script.score && seat < m_script.game.seatCount(); ++seat) {
            prepare(m_script.score, board::Seat(seat));
            points.push_back(finish(m_script.score, 1).number(1));
        }
        return points;
    });
}

std::vector<Message> Umpire::prompt(board::Seat viewer)
{
    constexpr int mostSentences = 32;
    return ask([&] {
        std::vector<Message> sentences;
        if (!m_script.prompt)
            return sentences;
        prepare(m_script.prompt, viewer);
        const Stack answer = finish(m_script.prompt, LUA_MULTRET);
        for (int index = 1; index <= std::min(lua_gettop(m_script.lua()), mostSentences); ++index) {
            if (Message sentence = answer.sentence(index); !sentence.empty() || index == 1)
                sentences.push_back(std::move(sentence));
        }
        return sentences;
    });
}

std::optional<Deed> Umpire::advise(board::Seat seat, std::uint64_t seed)
{
    constexpr int nameAndArguments = 9;
    return ask([&]() -> std::optional<Deed> {
        if (!m_script.advise)
            return {};
        prepare(m_script.advise, seat);
        pushGenerator(m_script.lua(), seed);
        const Stack answer = finish(m_script.advise, nameAndArguments);
        if (!lua_toboolean(m_script.lua(), 1))
            return {};
        const std::string_view name = lua_type(m_script.lua(), 1) == LUA_TSTRING ? textAt(m_script.lua(), 1) : "";
        const auto action = std::ranges::find(actions(), name, &Action::name);
        if (action == actions().end())
            answer.refuse(Message("rules", "There is no action \"%1\".").with(base::excerpt(name)));
        return Deed{static_cast<int>(action - actions().begin()), seat, answer.arguments(2, *action)};
    });
}

std::optional<double> Umpire::chances(board::Seat seat)
{
    return ask([&]() -> std::optional<double> {
        if (!m_script.chances)
            return {};
        prepare(m_script.chances, seat);
        return std::clamp(finish(m_script.chances, 1).number(1), 0.0, 1.0);
    });
}

} // namespace tafla::rules::script
