// The functions by which a script paints the board, shows a view and says things.
#include "base/Text.h"
#include "rules/script/Script.h"

namespace tafla::rules::script {
namespace {

constexpr int largestPile = 2048;
constexpr std::size_t mostShown = 256; // Of counters in a view, runs in a pile and notices of a move.
constexpr int widestCounter = 1'000'000'000;

void require(Script& script, bool holds, const char* function, const char* within)
{
    if (!holds)
        script.sandbox.refuse(Message("rules", "\"%1\" can be used only in \"%2\".").with(function, within));
}

void requireRoom(Script& script, std::size_t used, const char* function)
{
    if (used >= mostShown)
        script.sandbox.refuse(
            Message("rules", "\"%1\" is used more than the limit of %2 times.").with(function, mostShown));
}

board::Position& viewOf(Script& script, const char* function)
{
    require(script, script.outlets.view, function, "view");
    return *script.outlets.view;
}

int paintSite(lua_State* lua)
{
    constexpr std::size_t mostPictureBytes = std::size_t{64} << 20;
    Script& script = scriptOf(lua);
    const Stack stack = script.stack();
    if (!script.outlets.loading)
        stack.refuse(Message("rules", "\"%1\" can be used only while the script loads.").with("paint"));
    if (!script.outlets.paints)
        return 0;
    script.sandbox.checkTime();
    board::SiteStyle& style = (*script.outlets.paints)[stack.site(1).index()];
    stack.allowOnly(2, {"colour", "text", "picture"});
    if (const int colour = stack.field(2, "colour"); !lua_isnil(lua, colour)) {
        style.colour = board::Colour::parse(textAt(lua, colour));
        if (!style.colour) {
            stack.refuse(Message("rules", "\"%1\" is not a colour. Write one like \"#d63031\" or \"red\".")
                             .with(base::excerpt(textAt(lua, colour))));
        }
    }
    if (const int text = stack.field(2, "text"); !lua_isnil(lua, text))
        style.text = base::excerpt(textAt(lua, text));
    if (const int piece = stack.field(2, "picture"); !lua_isnil(lua, piece))
        style.picture = script.game.appearance().pieces[stack.kind(piece)].looks.back().picture;
    std::size_t bytes = 0;
    for (const board::SiteStyle& painted : *script.outlets.paints)
        bytes += painted.picture.size();
    if (bytes > mostPictureBytes)
        stack.refuse(Message("rules", "The pictures on the cells add up to more than the limit of 64 MiB."));
    return 0;
}

void addToPile(Script& script, board::Pile& pile, board::Seat owner, int countAt, const char* function)
{
    const Stack stack = script.stack();
    const bool hidden = stack.holds(2, Token::Hidden);
    if (hidden && !script.redeal)
        stack.refuse(Message("rules", "A game with secrets needs a function \"redeal\"."));
    const auto kind = hidden ? board::Piece::hiddenKind : static_cast<std::uint8_t>(stack.kind(2));
    const int count = lua_isnoneornil(script.lua(), countAt) ? 1 : stack.integer(countAt, 0, largestPile);
    requireRoom(script, pile.runs().size(), function);
    if (pile.size() + count > largestPile)
        stack.refuse(Message("rules", "A pile holds at most %1 pieces.").with(largestPile));
    pile.push({kind, owner}, count);
}

/// Nobody, for nil or 0.
board::Seat optionalSeat(Script& script, int index)
{
    const bool isNobody = !lua_toboolean(script.lua(), index)
                          || (lua_isinteger(script.lua(), index) && lua_tointeger(script.lua(), index) == 0);
    return isNobody ? board::Seat() : script.stack().seat(index);
}

int putPiece(lua_State* lua)
{
    Script& script = scriptOf(lua);
    addToPile(script, viewOf(script, "put")[script.stack().site(1)], optionalSeat(script, 3), 4, "put");
    return 0;
}

int holdCards(lua_State* lua)
{
    Script& script = scriptOf(lua);
    const board::Seat seat = script.stack().seat(1);
    addToPile(script, viewOf(script, "hold")[script.game.handOf(seat)], seat, 3, "hold");
    return 0;
}

int showCounter(lua_State* lua)
{
    Script& script = scriptOf(lua);
    std::vector<board::Counter>& counters = viewOf(script, "counter").counters;
    requireRoom(script, counters.size(), "counter");
    counters.push_back({base::excerpt(textAt(lua, 1)), optionalSeat(script, 3),
                        script.stack().integer(2, -widestCounter, widestCounter)});
    return 0;
}

int showDice(lua_State* lua)
{
    constexpr int mostDice = 8;
    Script& script = scriptOf(lua);
    std::vector<int>& dice = viewOf(script, "dice").dice;
    dice.clear();
    for (int index = 1; index <= std::min(lua_gettop(lua), mostDice); ++index)
        dice.push_back(script.stack().integer(index, 0, 1000));
    return 0;
}

int makeSentence(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TSTRING);
    const int parts = lua_gettop(lua);
    if (parts == 1)
        return 1;
    lua_createtable(lua, parts, 0);
    lua_insert(lua, 1);
    for (int part = parts; part >= 1; --part) {
        luaL_argexpected(lua, lua_toboolean(lua, -1), part, "number, string or sentence");
        lua_rawseti(lua, 1, part);
    }
    return 1;
}

int nameSeat(lua_State* lua)
{
    const Script& script = scriptOf(lua);
    pushText(lua, script.game.appearance().seats[script.stack().seat(1).index()].name);
    return 1;
}

int listCards(lua_State* lua)
{
    scriptOf(lua).stack().table(1);
    lua_createtable(lua, 0, 1);
    lua_pushvalue(lua, 1);
    lua_setfield(lua, -2, "cards");
    return 1;
}

/// Null if nobody listens.
Notice* newNotice(Script& script, const char* function)
{
    require(script, script.outlets.playing, function, "play");
    if (!script.outlets.notices)
        return nullptr;
    requireRoom(script, script.outlets.notices->size(), function);
    return &script.outlets.notices->emplace_back();
}

int tellAll(lua_State* lua)
{
    Script& script = scriptOf(lua);
    if (Notice* notice = newNotice(script, "tell"))
        notice->forOthers = script.stack().sentence(1);
    return 0;
}

int tellSome(lua_State* lua)
{
    Script& script = scriptOf(lua);
    const Stack stack = script.stack();
    if (Notice* notice = newNotice(script, "whisper"))
        *notice = {stack.seats(1), stack.sentence(2), stack.sentence(3)};
    return 0;
}

} // namespace

void offerOutlets(Script& script)
{
    offer(script, {{"paint", paintSite},
                   {"put", putPiece},
                   {"hold", holdCards},
                   {"counter", showCounter},
                   {"dice", showDice},
                   {"say", makeSentence},
                   {"seat_name", nameSeat},
                   {"card_list", listCards},
                   {"tell", tellAll},
                   {"whisper", tellSome}});
}

} // namespace tafla::rules::script
