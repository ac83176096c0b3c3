#include "rules/script/Sandbox.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "platform/PlainLocale.h"

#include <cstdlib>

namespace tafla::rules::script {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t mostBytes = 64 * base::limits::mebibyte;
constexpr auto longestCall = 1s;
/// A longer silence is the machine's, which was asleep or busy, and is not held against the script.
constexpr auto longestGap = 200ms;
constexpr int instructionsBetweenLooks = 250;
constexpr std::string_view chunkName = "script";

} // namespace

Sandbox::Sandbox() : m_lua(lua_newstate(allocate, this))
{
    if (!m_lua)
        throw std::bad_alloc();
    *static_cast<Sandbox**>(lua_getextraspace(m_lua)) = this;
    lua_sethook(m_lua, watch, LUA_MASKCOUNT, instructionsBetweenLooks);
    run([&] { openLibrary(m_lua); });
}

Sandbox::~Sandbox()
{
    lua_close(m_lua);
}

void Sandbox::runErased(void (*work)(const void*), const void* argument)
{
    struct Job {
        void (*work)(const void*);
        const void* argument;
    } job{work, argument};

    const platform::PlainLocale locale; // Lua compares strings and prints numbers in the thread's locale.
    m_spent = {};
    m_lastLook = Clock::now();
    m_fault = {};
    m_stringTooLong = false;
    lua_settop(m_lua, 0);
    lua_pushcfunction(m_lua, noteLine);
    lua_pushcfunction(m_lua, [](lua_State* lua) {
        const Job& given = *static_cast<Job*>(lua_touserdata(lua, 1));
        lua_settop(lua, 0);
        given.work(given.argument);
        return 0;
    });
    lua_pushlightuserdata(m_lua, &job);
    if (const int status = lua_pcall(m_lua, 1, 0, 1); status != LUA_OK)
        throw faultOf(status);
}

Fault Sandbox::faultOf(int status)
{
    if (!m_fault.message.empty())
        return m_fault;
    if (status == LUA_ERRMEM) {
        return {m_fault.line, m_stringTooLong ? Message("rules", "The script makes a string beyond the limit of 1 MiB.")
                                              : Message("rules", "The script needs more than the limit of 64 MiB.")};
    }
    // Lua begins its own messages with "script:12: ".
    std::string_view text = lua_type(m_lua, -1) == LUA_TSTRING ? lua_tostring(m_lua, -1) : "error";
    int line = m_fault.line;
    if (const std::size_t end = text.find(": "); text.starts_with(chunkName) && end != text.npos) {
        const std::size_t digits = chunkName.size() + 1;
        if (const auto number = base::parseInteger(text.substr(digits, end - digits))) {
            line = static_cast<int>(*number);
            text.remove_prefix(end + 2);
        }
    }
    return {line, Message("rules", "The script has an error: %1").with(base::excerpt(text, 300))};
}

void Sandbox::compile(std::string_view text, int firstLine)
{
    const std::string placed = std::string(std::max(firstLine - 1, 0), '\n').append(text);
    const std::string name = "=" + std::string(chunkName);
    if (luaL_loadbufferx(m_lua, placed.data(), placed.size(), name.c_str(), "t") != LUA_OK)
        lua_error(m_lua);
}

void Sandbox::refuse(Message why, int line)
{
    const int reached = currentLine();
    m_fault = {reached > 0 ? reached : line, std::move(why)};
    lua_pushnil(m_lua);
    lua_error(m_lua);
    std::abort(); // lua_error throws, but is not declared so.
}

void Sandbox::checkTime()
{
    const Clock::time_point now = Clock::now();
    m_spent += std::min<Clock::duration>(now - std::exchange(m_lastLook, now), longestGap);
    if (m_spent > longestCall)
        refuse(Message("rules", "The script runs for longer than the limit of 1 s. Is there a loop that never ends?"));
}

int Sandbox::currentLine() const
{
    lua_Debug frame;
    for (int level = 0; lua_getstack(m_lua, level, &frame); ++level) {
        if (lua_getinfo(m_lua, "l", &frame) && frame.currentline > 0)
            return frame.currentline;
    }
    return 0;
}

void* Sandbox::allocate(void* self, void* block, std::size_t oldSize, std::size_t newSize)
{
    Sandbox& box = *static_cast<Sandbox*>(self);
    // For a new block, Lua gives its type instead of a size.
    const std::size_t held = block ? oldSize : 0;
    if (newSize == 0) {
        box.m_bytes -= held;
        std::free(block);
        return nullptr;
    }
    constexpr std::size_t stringHeader = 64;
    const bool isString = !block && oldSize == LUA_TSTRING;
    const bool tooLong = isString && newSize > longestString + stringHeader;
    if (tooLong || (newSize > held && newSize - held > mostBytes - box.m_bytes)) {
        box.m_stringTooLong = tooLong;
        // Any other block may be Lua's stack, which cannot be walked while it moves.
        if (isString)
            box.m_fault.line = box.currentLine();
        return nullptr;
    }
    void* grown = std::realloc(block, newSize);
    if (grown)
        box.m_bytes += newSize - held;
    return grown;
}

void Sandbox::watch(lua_State* lua, lua_Debug* /*event*/)
{
    Sandbox& box = of(lua);
    // Running out of memory calls no handler, so the line has to be known beforehand.
    if (box.m_bytes > mostBytes / 8)
        box.m_fault.line = box.currentLine();
    box.checkTime();
}

int Sandbox::noteLine(lua_State* lua)
{
    Sandbox& box = of(lua);
    if (box.m_fault.message.empty())
        box.m_fault.line = box.currentLine();
    return 1;
}

} // namespace tafla::rules::script
