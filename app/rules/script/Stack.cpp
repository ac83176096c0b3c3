#include "rules/script/Stack.h"

#include "base/Text.h"
#include "rules/script/Table.h"

#include <cmath>

namespace tafla::rules::script {
namespace {

constexpr int mostCards = 10'000;
constexpr std::size_t longestSaying = 1000;
constexpr int mostSentenceParts = 100;

void* addressOf(Token token)
{
    static std::array<char, 3> places;
    return &places[static_cast<std::size_t>(token)];
}

} // namespace

void Stack::push(Token token) const
{
    lua_pushlightuserdata(m_lua, addressOf(token));
}

bool Stack::holds(int index, Token token) const
{
    return lua_touserdata(m_lua, index) == addressOf(token);
}

void Stack::refuseValue(int index, const Message& wanted) const
{
    const int type = lua_type(m_lua, index);
    const std::string given = type == LUA_TSTRING ? "\"" + base::excerpt(textAt(m_lua, index)) + "\""
                              : type == LUA_TNUMBER || type == LUA_TBOOLEAN
                                  ? luaL_tolstring(m_lua, index, nullptr)
                                  : lua_typename(m_lua, std::max(type, LUA_TNIL));
    refuse(Message("rules", "The script gives %1 where it should give %2.").with(given, wanted));
}

int Stack::integer(int index, int least, int most) const
{
    int isWhole = 0;
    const lua_Integer value = lua_tointegerx(m_lua, index, &isWhole);
    if (!isWhole || value < least || value > most)
        refuseValue(index, Message("rules", "a whole number from %1 to %2").with(least, most));
    return static_cast<int>(value);
}

double Stack::number(int index) const
{
    if (lua_type(m_lua, index) != LUA_TNUMBER || !std::isfinite(lua_tonumber(m_lua, index)))
        refuseValue(index, Message("rules", "a number"));
    return lua_tonumber(m_lua, index);
}

board::Site Stack::site(int index) const
{
    const lua_Integer number = lua_tointeger(m_lua, index);
    if (number < 1 || number > m_game.board().siteCount()
        || m_game.board()[board::Site(static_cast<int>(number) - 1)].kind == board::SiteKind::OffBoard)
        refuseValue(index, Message("rules", "a site's number"));
    return board::Site(static_cast<int>(number) - 1);
}

board::Seat Stack::seat(int index) const
{
    const lua_Integer number = lua_tointeger(m_lua, index);
    if (number < 1 || number > m_game.seatCount())
        refuseValue(index, Message("rules", "a seat from 1 to %1").with(m_game.seatCount()));
    return board::Seat::fromNumber(static_cast<int>(number));
}

board::SeatSet Stack::seats(int index) const
{
    if (!lua_istable(m_lua, index))
        return board::SeatSet(seat(index));
    board::SeatSet all;
    forEach(index, [&](int item) { all.insert(seat(item)); });
    return all;
}

int Stack::kind(int index) const
{
    const int found = lua_type(m_lua, index) == LUA_TSTRING ? kindNamed(m_game.appearance(), textAt(m_lua, index)) : -1;
    if (found < 0)
        refuseValue(index, Message("rules", "the name of one of the game's pieces"));
    return found;
}

std::vector<Cards> Stack::cards(int index) const
{
    std::vector<Cards> all;
    const int counts = table(index);
    for (lua_pushnil(m_lua); lua_next(m_lua, counts); lua_pop(m_lua, 1))
        all.push_back({kind(-2), integer(-1, 0, mostCards)});
    std::ranges::sort(all, {}, &Cards::kind);
    return all;
}

Message Stack::sentence(int index) const
{
    int partsLeft = mostSentenceParts;
    luaL_checkstack(m_lua, 2 * mostSentenceParts, nullptr);
    return lua_toboolean(m_lua, index) ? sentence(lua_absindex(m_lua, index), partsLeft) : Message();
}

/// `say` makes a list of the pattern and its arguments, and `card_list` a table with `cards`.
Message Stack::sentence(int index, int& partsLeft) const
{
    const int type = lua_type(m_lua, index);
    if (--partsLeft < 0 || (type != LUA_TSTRING && type != LUA_TNUMBER && type != LUA_TTABLE))
        refuseValue(index, Message("rules", "a sentence"));
    if (type == LUA_TNUMBER)
        return Message::verbatim(base::numberText(lua_tonumber(m_lua, index)));
    if (type == LUA_TSTRING)
        return Message::fromGame(base::excerpt(textAt(m_lua, index), longestSaying));

    const int top = lua_gettop(m_lua);
    Message message;
    if (lua_getfield(m_lua, index, "cards") != LUA_TNIL) {
        message = cardsInWords(m_game.appearance(), cards(-1));
    } else if (lua_rawgeti(m_lua, index, 1) == LUA_TSTRING) {
        const std::string_view pattern = textAt(m_lua, -1).substr(0, longestSaying);
        // A pattern that repeats an argument would grow without bound when nested.
        partsLeft -= static_cast<int>(std::ranges::count(pattern, '%'));
        message = sentence(lua_gettop(m_lua), partsLeft);
        for (int i = 2; lua_rawgeti(m_lua, index, i) != LUA_TNIL; ++i) {
            const int before = partsLeft;
            message = std::move(message).with(sentence(lua_gettop(m_lua), partsLeft));
            const std::string mark = "%" + std::to_string(i - 1);
            const int cost = before - partsLeft;
            for (std::size_t at = pattern.find(mark); (at = pattern.find(mark, at + 1)) != pattern.npos;)
                partsLeft -= cost;
        }
    }
    if (partsLeft < 0 || (message.empty() && lua_isnil(m_lua, top + 2)))
        refuseValue(index, Message("rules", "a sentence"));
    lua_settop(m_lua, top);
    return message;
}

Function Stack::function(int index) const
{
    if (lua_isnil(m_lua, index))
        return {};
    if (!lua_isfunction(m_lua, index))
        refuseValue(index, Message("rules", "a function"));
    lua_Debug facts;
    lua_pushvalue(m_lua, index);
    lua_pushvalue(m_lua, -1);
    lua_getinfo(m_lua, ">S", &facts);
    return {luaL_ref(m_lua, LUA_REGISTRYINDEX), std::max(facts.linedefined, 0)};
}

void Stack::pushArguments(const Action& action, std::uint64_t arguments) const
{
    const std::vector<board::PieceStyle>& pieces = m_game.appearance().pieces;
    for (const Parameter& parameter : action.takes) {
        const std::uint64_t argument = parameter.in(arguments);
        if (parameter.kind == Parameter::Kind::Cards) {
            lua_createtable(m_lua, 0, static_cast<int>(parameter.values.size()));
            for (const Cards& some : parameter.cardsOf(argument)) {
                lua_pushinteger(m_lua, some.count);
                lua_setfield(m_lua, -2, pieces[some.kind].name.c_str());
            }
        } else if (parameter.kind == Parameter::Kind::Piece) {
            pushText(m_lua, pieces[parameter.valueOf(argument)].name);
        } else {
            lua_pushinteger(m_lua, parameter.valueOf(argument) + (parameter.kind == Parameter::Kind::Site ? 1 : 0));
        }
    }
}

std::uint64_t Stack::arguments(int first, const Action& action) const
{
    std::uint64_t all = 0;
    int index = first;
    for (const Parameter& parameter : action.takes) {
        std::optional<std::uint64_t> argument;
        switch (parameter.kind) {
        case Parameter::Kind::Site: argument = parameter.argumentFor(site(index).index()); break;
        case Parameter::Kind::Piece: argument = parameter.argumentFor(kind(index)); break;
        case Parameter::Kind::Cards: argument = parameter.argumentFor(cards(index)); break;
        default:
            argument = parameter.argumentFor(integer(index, parameter.least, parameter.valueOf(parameter.range - 1)));
        }
        if (!argument)
            refuseValue(index,
                        Message("rules", "what \"%1\" takes as its argument %2").with(action.name, index - first + 1));
        all += *argument * parameter.stride;
        ++index;
    }
    return all;
}

int Stack::table(int index) const
{
    if (!lua_istable(m_lua, index))
        refuseValue(index, Message("rules", "a table"));
    return lua_absindex(m_lua, index);
}

int Stack::field(int index, const char* name) const
{
    luaL_checkstack(m_lua, LUA_MINSTACK, nullptr);
    lua_getfield(m_lua, table(index), name);
    return lua_gettop(m_lua);
}

void Stack::allowOnly(int index, const std::vector<std::string>& fields) const
{
    std::vector<Key> keys;
    appendSortedKeys(m_lua, table(index), keys);
    for (const Key& key : keys) {
        const std::string name = key.isText ? std::string(key.text) : std::to_string(key.number);
        if (std::ranges::count(fields, name) == 0)
            refuse(withSuggestion(Message("rules", "There is no field \"%1\" here.").with(base::excerpt(name)), name,
                                  fields));
    }
}

} // namespace tafla::rules::script
