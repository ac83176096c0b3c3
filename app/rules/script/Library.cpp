// The part of Lua's standard library that a script gets. What could loop in C is bounded, and what could differ between
// runs is replaced. With no pcall and no metatables, nothing can catch an error or run behind the script's back.
#include "base/Random.h"
#include "rules/script/Sandbox.h"
#include "rules/script/Table.h"

#include <lualib.h>

#include <numeric>

namespace tafla::rules::script {
namespace {

constexpr lua_Integer longestList = 1 << 20;

/// Calls the function that a wrapper stands in for.
int callOriginal(lua_State* lua)
{
    Sandbox::of(lua).checkTime();
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

void requireShort(lua_State* lua, lua_Number length)
{
    if (length > longestList)
        Sandbox::of(lua).refuse(
            Message("rules", "The script makes something longer than the limit of %1.").with(longestList));
}

/// A table with a few far keys can have a length of billions.
int onShortList(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    requireShort(lua, static_cast<lua_Number>(lua_rawlen(lua, 1)));
    return callOriginal(lua);
}

int boundedMove(lua_State* lua)
{
    requireShort(lua, luaL_checknumber(lua, 3) - luaL_checknumber(lua, 2));
    // Near the largest integers, the difference of two floats says nothing.
    requireShort(lua, std::abs(luaL_checknumber(lua, 2)));
    return callOriginal(lua);
}

int boundedRep(lua_State* lua)
{
    requireShort(lua, luaL_checknumber(lua, 2));
    return callOriginal(lua);
}

bool hasAddress(lua_State* lua, int index)
{
    return lua_type(lua, index) != LUA_TSTRING && lua_topointer(lua, index);
}

int plainFormat(lua_State* lua)
{
    const std::string_view format = textAt(lua, 1);
    for (std::size_t at = format.find('%'); at != format.npos; at = format.find('%', at + 1)) {
        at = format.find_first_not_of("-+ #.0123456789", at + 1);
        if (at == format.npos)
            break;
        luaL_argcheck(lua, format[at] != 'p', 1, "%p differs between runs");
    }
    for (int index = 2; index <= lua_gettop(lua); ++index)
        luaL_argexpected(lua, !hasAddress(lua, index), index, "number or string");
    return callOriginal(lua);
}

int plainText(lua_State* lua)
{
    luaL_checkany(lua, 1);
    if (hasAddress(lua, 1))
        lua_pushstring(lua, luaL_typename(lua, 1));
    else
        luaL_tolstring(lua, 1, nullptr);
    return 1;
}

/// Its upvalues are the table, the keys, and how many have been given.
int nextInOrder(lua_State* lua)
{
    for (lua_Integer given = lua_tointeger(lua, lua_upvalueindex(3)) + 1;
         lua_rawgeti(lua, lua_upvalueindex(2), given) != LUA_TNIL; ++given) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            lua_pushinteger(lua, given);
            lua_replace(lua, lua_upvalueindex(3));
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 1;
}

int pairsInOrder(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    Sandbox::of(lua).checkTime();
    std::vector<Key> keys;
    appendSortedKeys(lua, 1, keys);
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    for (std::size_t i = 0; i < keys.size(); ++i) {
        keys[i].push(lua);
        lua_rawseti(lua, 2, static_cast<lua_Integer>(i) + 1);
    }
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, nextInOrder, 3);
    return 1;
}

/// Lua's own sort picks pivots by the clock. Merging also stays within bounds when a comparison contradicts itself.
int stableSort(lua_State* lua)
{
    constexpr int list = 1;
    constexpr int comparison = 2;
    constexpr int copy = 3;
    luaL_checktype(lua, list, LUA_TTABLE);
    requireShort(lua, static_cast<lua_Number>(lua_rawlen(lua, list)));
    lua_settop(lua, comparison);
    const auto size = static_cast<int>(lua_rawlen(lua, list));
    lua_createtable(lua, size, 0);
    for (int i = 1; i <= size; ++i) {
        lua_rawgeti(lua, list, i);
        lua_rawseti(lua, copy, i);
    }
    const auto less = [lua](int a, int b) {
        Sandbox::of(lua).checkTime();
        lua_pushvalue(lua, comparison);
        lua_rawgeti(lua, copy, a);
        lua_rawgeti(lua, copy, b);
        const bool plain = lua_isnil(lua, comparison);
        if (!plain)
            lua_call(lua, 2, 1);
        const bool holds = plain ? lua_compare(lua, -2, -1, LUA_OPLT) : lua_toboolean(lua, -1);
        lua_settop(lua, copy);
        return holds;
    };
    std::vector<int> order(size);
    std::vector<int> merged(size);
    std::iota(order.begin(), order.end(), 1);
    for (int width = 1; width < size; width *= 2, order.swap(merged)) {
        const auto at = [&](int index) { return order.begin() + std::min(index, size); };
        for (int from = 0; from < size; from += 2 * width)
            std::merge(at(from), at(from + width), at(from + width), at(from + 2 * width), merged.begin() + from, less);
    }
    for (int i = 0; i < size; ++i) {
        lua_rawgeti(lua, copy, order[i]);
        lua_rawseti(lua, list, i + 1);
    }
    return 0;
}

int drawNumber(lua_State* lua)
{
    const lua_Integer bound = luaL_checkinteger(lua, 1);
    luaL_argcheck(lua, bound >= 1 && bound <= INT32_MAX, 1, "out of range");
    auto& random = *static_cast<base::Random*>(lua_touserdata(lua, lua_upvalueindex(1)));
    lua_pushinteger(lua, random.below(static_cast<std::uint32_t>(bound)) + 1);
    return 1;
}

int newGenerator(lua_State* lua)
{
    pushGenerator(lua, static_cast<std::uint64_t>(luaL_checkinteger(lua, 1)));
    return 1;
}

/// Leaves a library on the stack, without some of its functions, and with others replaced.
void open(lua_State* lua, const char* name, lua_CFunction opener, std::initializer_list<const char*> withheld,
          std::initializer_list<luaL_Reg> replaced)
{
    luaL_requiref(lua, name, opener, 1);
    for (const char* function : withheld) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, function);
    }
    for (const luaL_Reg& wrapper : replaced) {
        lua_getfield(lua, -1, wrapper.name);
        lua_pushcclosure(lua, wrapper.func, 1);
        lua_setfield(lua, -2, wrapper.name);
    }
}

} // namespace

void pushGenerator(lua_State* lua, std::uint64_t seed)
{
    new (lua_newuserdatauv(lua, sizeof(base::Random), 0)) base::Random(seed);
    lua_pushcclosure(lua, drawNumber, 1);
}

void openLibrary(lua_State* lua)
{
    open(lua, LUA_GNAME, luaopen_base,
         {"collectgarbage", "dofile", "getmetatable", "load", "loadfile", "next", "pcall", "print", "rawequal",
          "rawget", "rawlen", "rawset", "setmetatable", "warn", "xpcall"},
         {{"pairs", pairsInOrder}, {"tostring", plainText}, {"generator", newGenerator}});
    open(lua, LUA_MATHLIBNAME, luaopen_math, {"random", "randomseed"}, {});
    open(lua, LUA_STRLIBNAME, luaopen_string, {"dump", "find", "gmatch", "gsub", "match", "pack", "packsize", "unpack"},
         {{"format", plainFormat}, {"rep", boundedRep}, {"byte", callOriginal}});
    open(lua, LUA_TABLIBNAME, luaopen_table, {},
         {{"concat", onShortList},
          {"insert", onShortList},
          {"remove", onShortList},
          {"unpack", onShortList},
          {"move", boundedMove},
          {"sort", stableSort}});
}

} // namespace tafla::rules::script
