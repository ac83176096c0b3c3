// A script's state as plain words. Equal tables give equal words, however they were built.
#pragma once

#include "rules/State.h"
#include "rules/script/Sandbox.h"

#include <optional>

namespace tafla::rules::script {

/// Of the table on top of the stack, which stays there. `line` is blamed for what cannot be kept.
State pack(lua_State* lua, int line);
void pushState(lua_State* lua, const State& state);

/// What stands in for a state that the script failed to make.
State faultyState(const Message& error);
/// Empty for any other state.
Message faultIn(const State& state);

/// A Lua table constructor, on one line.
std::string stateText(const State& state);

/// A number, string or boolean somewhere in a state.
struct Leaf {
    enum class Kind : std::uint8_t { Integer, Switch, Other };

    std::string path;
    std::string text;
    Kind kind = Kind::Other;
    std::size_t begin = 0; ///< Its bytes in the state.
    std::size_t end = 0;
};

std::vector<Leaf> leavesOf(const State& state);
/// A switch takes 0 or 1.
State withLeafSet(const State& state, const Leaf& leaf, std::int64_t value);

} // namespace tafla::rules::script
