// Reads the actions that a script declares.
#include "base/Text.h"
#include "rules/file/Syntax.h"
#include "rules/script/Script.h"

#include <algorithm>

namespace tafla::rules::script {
namespace {

constexpr int widestNumber = 1'000'000;
constexpr std::size_t mostArguments = 8;
constexpr std::uint64_t widestRange = std::uint64_t{1} << Deed::argumentBits;

/// `a_site` and the like only note what they were given, in a list. `action` reads it.
template <Parameter::Kind Sort>
int noteParameter(lua_State* lua)
{
    constexpr int mostGiven = 3;
    lua_settop(lua, mostGiven);
    lua_createtable(lua, mostGiven, 1);
    lua_pushinteger(lua, static_cast<int>(Sort));
    lua_setfield(lua, -2, "sort");
    for (int i = 1; i <= mostGiven; ++i) {
        lua_pushvalue(lua, i);
        lua_rawseti(lua, -2, i);
    }
    return 1;
}

std::uint64_t widened(const Stack& stack, std::uint64_t range, std::uint64_t factor)
{
    if (factor == 0)
        stack.refuse(Message("rules", "An argument of this action has nothing to choose from."));
    if (range > widestRange / factor)
        stack.refuse(Message("rules", "The arguments of this action need more than the limit of 53 bits."));
    return range * factor;
}

void readCardLimits(Script& script, int index, Parameter& parameter)
{
    constexpr int usualMost = 9;
    lua_State* lua = script.lua();
    const Stack stack = script.stack();
    parameter.most = usualMost;
    if (!lua_isnil(lua, index)) {
        stack.allowOnly(index, {"most", "held", "total"});
        if (const int most = stack.field(index, "most"); !lua_isnil(lua, most))
            parameter.most = stack.integer(most, 1, 1000);
        parameter.held = lua_toboolean(lua, stack.field(index, "held"));
        parameter.total = stack.function(stack.field(index, "total"));
    }
    parameter.range = parameter.values.empty() ? 0 : 1;
    for (std::size_t i = 0; i < parameter.values.size(); ++i)
        parameter.range = widened(stack, parameter.range, parameter.most + 1);
}

Parameter readParameter(Script& script, int index)
{
    using enum Parameter::Kind;
    lua_State* lua = script.lua();
    const Stack stack = script.stack();
    const int note = stack.table(index);
    if (lua_getfield(lua, note, "sort") != LUA_TNUMBER)
        stack.refuse(Message("rules", "\"takes\" lists arguments, as in: takes = { a_site(\"Where?\", board.cells) }"));
    Parameter parameter{static_cast<Parameter::Kind>(stack.integer(-1, 0, static_cast<int>(Cards)))};
    for (int i = 1; i <= 3; ++i)
        lua_rawgeti(lua, note, i);
    const int third = lua_gettop(lua);
    const int second = third - 1;
    parameter.question = stack.sentence(third - 2);

    if (parameter.kind == Seat) {
        parameter.least = 1;
        parameter.range = script.game.seatCount();
    } else if (parameter.kind == Number) {
        parameter.least = stack.integer(second, -widestNumber, widestNumber);
        parameter.range = stack.integer(third, parameter.least, widestNumber) - parameter.least + 1;
    } else {
        stack.forEach(second, [&](int item) {
            script.sandbox.checkTime();
            const int value = parameter.kind == Site ? stack.site(item).index() : stack.kind(item);
            if (std::ranges::count(parameter.values, value) == 0)
                parameter.values.push_back(value);
        });
        parameter.range = parameter.values.size();
    }
    if (parameter.kind == Cards)
        readCardLimits(script, third, parameter);
    lua_settop(lua, note);
    return parameter;
}

void readParameters(Script& script, int list, Action& action)
{
    const Stack stack = script.stack();
    stack.forEach(list, [&](int item) {
        if (action.takes.size() == mostArguments)
            stack.refuse(Message("rules", "An action takes at most %1 arguments.").with(mostArguments));
        action.takes.push_back(readParameter(script, item));
    });
    for (auto parameter = action.takes.rbegin(); parameter != action.takes.rend(); ++parameter) {
        parameter->stride = action.range;
        action.range = widened(stack, action.range, parameter->range);
        if ((parameter->kind == Parameter::Kind::Cards) != action.isForm())
            stack.refuse(Message("rules", "\"some_cards\" goes with no other sort of argument."));
    }
}

/// Its second upvalue is the action's name.
int declare(lua_State* lua)
{
    Script& script = scriptOf(lua);
    const Stack stack = script.stack();
    Action action{std::string(textAt(lua, lua_upvalueindex(2)))};
    if (!script.outlets.loading)
        stack.refuse(Message("rules", "\"%1\" can be used only while the script loads.").with("action"));
    // Moves are read without regard to case.
    const auto isNamesake = [&](std::string_view name) {
        return base::lowerCase(name) == base::lowerCase(action.name);
    };
    if (!isWord(action.name) || isNamesake("set") || std::ranges::any_of(script.actions, isNamesake, &Action::name)) {
        stack.refuse(Message("rules", "\"%1\" cannot name an action. Choose a word that no other has, and not \"set\".")
                         .with(base::excerpt(action.name)));
    }
    if (script.actions.size() == Deed::correction)
        stack.refuse(Message("rules", "A script has at most %1 actions.").with(Deed::correction));
    stack.allowOnly(1, {"label", "help", "cost", "takes", "may", "check", "choices", "play", "seen_by", "out_of_turn",
                        "listed", "chance", "weight"});

    const auto field = [&](const char* name) { return stack.field(1, name); };
    action.label = stack.sentence(field("label"));
    if (action.label.empty())
        action.label = Message::fromGame(action.name);
    action.help = stack.sentence(field("help"));
    if (const int cost = field("cost"); !lua_isnil(lua, cost))
        action.cost = stack.cards(cost);
    if (const int takes = field("takes"); !lua_isnil(lua, takes))
        readParameters(script, takes, action);
    action.chance = lua_toboolean(lua, field("chance"));
    action.outOfTurn = lua_toboolean(lua, field("out_of_turn"));
    const int listed = field("listed");
    action.listed = lua_isnil(lua, listed) || lua_toboolean(lua, listed);
    action.may = stack.function(field("may"));
    action.check = stack.function(field("check"));
    action.choices = stack.function(field("choices"));
    action.play = stack.function(field("play"));
    action.seenBy = stack.function(field("seen_by"));
    action.weight = stack.function(field("weight"));
    action.line = action.play.line;

    if (!action.play)
        stack.refuse(Message("rules", "The action \"%1\" needs a function \"play\".").with(action.name));
    if (action.range > mostLegalMoves && !action.choices && (action.listed || !action.isForm())) {
        stack.refuse(Message("rules", "The action \"%1\" has too many arguments to try them all. Give it \"choices\".")
                         .with(action.name));
    }
    script.actions.push_back(std::move(action));
    return 0;
}

int nameAction(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TSTRING);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, 1);
    lua_pushcclosure(lua, declare, 2);
    return 1;
}

} // namespace

void offerDeclarations(Script& script)
{
    using enum Parameter::Kind;
    offer(script, {{"action", nameAction},
                   {"a_site", noteParameter<Site>},
                   {"a_seat", noteParameter<Seat>},
                   {"a_piece", noteParameter<Piece>},
                   {"a_number", noteParameter<Number>},
                   {"some_cards", noteParameter<Cards>}});
}

} // namespace tafla::rules::script
