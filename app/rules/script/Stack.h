// Passes a game's things to and from Lua. What a script gets wrong ends the run with a sentence.
#pragma once

#include "rules/script/Action.h"
#include "rules/script/Sandbox.h"

namespace tafla::rules::script {

/// Values that a script cannot make itself.
enum class Token : std::uint8_t { Chance, Hide, Hidden };

/// Indices count from the bottom of the stack, or from its top if negative.
class Stack {
public:
    /// `line` is blamed where no line of the script is running: that of the function whose answer is being read.
    Stack(lua_State* lua, const Game& game, int line = 0) : m_lua(lua), m_game(game), m_line(line) {}

    [[noreturn]] void refuse(Message why) const { Sandbox::of(m_lua).refuse(std::move(why), m_line); }

    void push(Token token) const;
    bool holds(int index, Token token) const;

    int integer(int index, int least, int most) const;
    double number(int index) const;
    board::Site site(int index) const;
    board::Seat seat(int index) const;
    /// One seat, or a list.
    board::SeatSet seats(int index) const;
    int kind(int index) const;
    /// In the order of the game's pieces.
    std::vector<Cards> cards(int index) const;
    /// Empty for nil and false.
    Message sentence(int index) const;
    /// Keeps it for later calls. None for nil.
    Function function(int index) const;

    void pushArguments(const Action& action, std::uint64_t arguments) const;
    /// From `first` upwards.
    std::uint64_t arguments(int first, const Action& action) const;

    /// Calls `read(-1)` with each item of a list on top.
    template <typename Read>
    void forEach(int index, const Read& read) const
    {
        const int list = table(index);
        for (int i = 1; lua_rawgeti(m_lua, list, i) != LUA_TNIL; ++i) {
            read(-1);
            lua_pop(m_lua, 1);
        }
        lua_pop(m_lua, 1);
    }
    /// Its index from the bottom.
    int table(int index) const;
    /// Pushes a table's field, and gives its index.
    int field(int index, const char* name) const;
    /// Refuses a misspelt field.
    void allowOnly(int index, const std::vector<std::string>& fields) const;

private:
    [[noreturn]] void refuseValue(int index, const Message& wanted) const;
    Message sentence(int index, int& partsLeft) const;

    lua_State* m_lua;
    const Game& m_game;
    int m_line;
};

} // namespace tafla::rules::script
