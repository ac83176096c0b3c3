// Goes through a Lua table's keys in an order that is the same in every run.
#pragma once

#include "rules/script/Sandbox.h"

#include <algorithm>

namespace tafla::rules::script {

/// Numbers come before strings.
struct Key {
    bool isText = false;
    lua_Integer number = 0;
    std::string_view text; ///< Lua keeps it for as long as the table has the key.

    auto operator<=>(const Key&) const = default;

    void push(lua_State* lua) const { isText ? pushText(lua, text) : lua_pushinteger(lua, number); }
};

/// `table` is an index from the bottom of the stack. `line` is as for Sandbox::refuse.
inline void appendSortedKeys(lua_State* lua, int table, std::vector<Key>& keys, int line = 0)
{
    const std::ptrdiff_t first = std::ssize(keys);
    for (lua_pushnil(lua); lua_next(lua, table);) {
        lua_pop(lua, 1);
        if (lua_isinteger(lua, -1))
            keys.push_back({.number = lua_tointeger(lua, -1)});
        else if (lua_type(lua, -1) == LUA_TSTRING)
            keys.push_back({.isText = true, .text = textAt(lua, -1)});
        else
            Sandbox::of(lua).refuse(Message("rules", "A table's keys must be whole numbers or strings."), line);
    }
    if (!std::is_sorted(keys.begin() + first, keys.end()))
        std::sort(keys.begin() + first, keys.end());
}

} // namespace tafla::rules::script
