// A Lua state that reaches nothing outside itself, and stops within its limits of time and memory.
#pragma once

#include "rules/file/Spec.h"

#include <lauxlib.h>
#include <lua.h>

#include <chrono>

namespace tafla::rules::script {

class Sandbox {
public:
    static constexpr std::size_t longestString = std::size_t{1} << 20;

    Sandbox();
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    static Sandbox& of(lua_State* lua) { return **static_cast<Sandbox**>(lua_getextraspace(lua)); }
    lua_State* lua() const { return m_lua; }

    /// Does work that uses Lua, as one call within the limits. Any error in it is thrown as a Fault.
    template <typename Work>
    void run(const Work& work)
    {
        runErased([](const void* erased) { (*static_cast<const Work*>(erased))(); }, &work);
    }

    // These are for the work of a `run`.

    /// Pushes the function that a text compiles to. Its first line counts as `firstLine`.
    void compile(std::string_view text, int firstLine);
    /// Ends the run. The line that is blamed is the one that the script has reached, or else `line`.
    [[noreturn]] void refuse(Message why, int line = 0);
    /// Lua's own loops are watched. Ours have to ask.
    void checkTime();

private:
    using Clock = std::chrono::steady_clock;

    void runErased(void (*work)(const void*), const void* argument);
    int currentLine() const;
    Fault faultOf(int status);
    static void* allocate(void* self, void* block, std::size_t oldSize, std::size_t newSize);
    static void watch(lua_State* lua, lua_Debug* event);
    static int noteLine(lua_State* lua);

    lua_State* m_lua = nullptr;
    std::size_t m_bytes = 0;
    Clock::duration m_spent{};
    Clock::time_point m_lastLook;
    Fault m_fault;
    bool m_stringTooLong = false;
};

/// Sets the globals that are safe and give the same results everywhere.
void openLibrary(lua_State* lua);

/// Pushes a `random` for a script.
void pushGenerator(lua_State* lua, std::uint64_t seed);

/// Of a string on the stack, for as long as it stays there.
inline std::string_view textAt(lua_State* lua, int index)
{
    std::size_t size = 0;
    const char* text = luaL_checklstring(lua, index, &size);
    return {text, size};
}

inline void pushText(lua_State* lua, std::string_view text)
{
    lua_pushlstring(lua, text.data(), text.size());
}

} // namespace tafla::rules::script
