// A game's script, loaded into a sandbox of its own: what it has declared, and where its output goes.
#pragma once

#include "rules/script/Stack.h"

namespace tafla::rules::script {

struct Source {
    std::string text;
    int firstLine = 1; ///< In the game file.
};

struct Notice {
    board::SeatSet seats;
    Message forThem; ///< Empty if all are told the same.
    Message forOthers;
};

/// Where the functions that a script calls put what they are given. Each is null outside the call that it is for.
struct Outlets {
    bool loading = false;
    std::vector<board::SiteStyle>* paints = nullptr; ///< Null too once the game has its looks.
    board::Position* view = nullptr;
    bool playing = false;
    std::vector<Notice>* notices = nullptr; ///< Null too while nobody listens.
    const Action* choosing = nullptr;
    std::vector<std::uint64_t>* choices = nullptr;
};

struct Script {
    /// Runs the source. Throws a Fault.
    Script(const ScriptedGame& owner, const Source& source, std::vector<board::SiteStyle>* paints = nullptr);

    lua_State* lua() const { return sandbox.lua(); }
    Stack stack(int line = 0) const { return {lua(), game, line}; }

    const ScriptedGame& game;
    Sandbox sandbox;
    Outlets outlets;
    std::vector<Action> actions;
    Function start;
    Function turn;
    Function winners;
    Function view;
    Function actors;
    Function score;
    Function prompt;
    Function redeal;
    Function advise;
    Function chances;
    Function add; ///< Ours, which `choices` is given.
};

constexpr std::size_t mostLegalMoves = 100'000;

/// The script of a function that `offer` has registered.
inline Script& scriptOf(lua_State* lua)
{
    return *static_cast<Script*>(lua_touserdata(lua, lua_upvalueindex(1)));
}

/// Sets globals.
void offer(Script& script, std::initializer_list<luaL_Reg> functions);

/// `board`, `seats` and `options`.
void offerSetting(Script& script);
/// `action` and the sorts of argument.
void offerDeclarations(Script& script);
/// All that paints, shows or says something.
void offerOutlets(Script& script);

} // namespace tafla::rules::script
