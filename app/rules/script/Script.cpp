#include "rules/script/Script.h"

#include "base/Text.h"

namespace tafla::rules::script {
namespace {

int refuseNewGlobal(lua_State* lua)
{
    Sandbox::of(lua).refuse(
        Message("rules",
                "The script sets the global \"%1\" during play. Write \"local\" before it, or keep it in the state.")
            .with(base::excerpt(lua_type(lua, 2) == LUA_TSTRING ? textAt(lua, 2) : "?")));
}

void closeGlobals(lua_State* lua)
{
    lua_pushglobaltable(lua);
    lua_createtable(lua, 0, 1);
    lua_pushcfunction(lua, refuseNewGlobal);
    lua_setfield(lua, -2, "__newindex");
    lua_setmetatable(lua, -2);
}

int addChoice(lua_State* lua)
{
    Script& script = scriptOf(lua);
    const Outlets& outlets = script.outlets;
    if (!outlets.choices)
        script.sandbox.refuse(Message("rules", "\"%1\" can be used only in \"%2\".").with("add", "choices"));
    if (outlets.choices->size() >= mostLegalMoves)
        script.sandbox.refuse(Message("rules", "There are more than the limit of %1 moves.").with(mostLegalMoves));
    outlets.choices->push_back(script.stack().arguments(1, *outlets.choosing));
    return 0;
}

} // namespace

void offer(Script& script, std::initializer_list<luaL_Reg> functions)
{
    for (const luaL_Reg& function : functions) {
        lua_pushlightuserdata(script.lua(), &script);
        lua_pushcclosure(script.lua(), function.func, 1);
        lua_setglobal(script.lua(), function.name);
    }
}

Script::Script(const ScriptedGame& owner, const Source& source, std::vector<board::SiteStyle>* paints) : game(owner)
{
    sandbox.run([&] {
        offerSetting(*this);
        offerDeclarations(*this);
        offerOutlets(*this);
        lua_pushlightuserdata(lua(), this);
        lua_pushcclosure(lua(), addChoice, 1);
        add = stack().function(-1);

        outlets = {.loading = true, .paints = paints};
        sandbox.compile(source.text, source.firstLine);
        lua_call(lua(), 0, 0);
        outlets = {};
        closeGlobals(lua());

        const Stack values = stack(source.firstLine);
        const auto global = [&](const char* name, bool required = false) {
            lua_settop(lua(), 0);
            if (lua_getglobal(lua(), name) == LUA_TNIL && required)
                values.refuse(Message("rules", "The script needs a function \"%1\", without \"local\".").with(name));
            return values.function(1);
        };
        start = global("start", true);
        turn = global("turn", true);
        winners = global("winners", true);
        view = global("view", true);
        actors = global("actors");
        score = global("score");
        prompt = global("prompt");
        redeal = global("redeal");
        advise = global("advise");
        chances = global("chances");
        for (const Action& action : actions) {
            if (action.seenBy && !redeal)
                sandbox.refuse(Message("rules", "A game with secrets needs a function \"redeal\"."), action.line);
        }
    });
}

} // namespace tafla::rules::script
