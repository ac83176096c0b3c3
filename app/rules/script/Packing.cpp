// The first word counts the bytes in the others. A value is a tag and its content. A table has the length of its list,
// the number of its other entries, the list's values, and then the others' keys and values in order.
#include "rules/script/Packing.h"

#include "base/Text.h"
#include "rules/script/Table.h"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <cstring>

namespace tafla::rules::script {
namespace {

constexpr std::size_t mostStateBytes = std::size_t{256} << 10;
constexpr int deepestTable = 32;

enum class Tag : std::uint8_t { False, True, Integer, Float, Text, Table, Fault };

class Writer {
public:
    void tag(Tag tag) { bytes += static_cast<char>(tag); }
    void count(std::uint64_t number)
    {
        for (; number >= 0x80; number >>= 7)
            bytes += static_cast<char>(number | 0x80);
        bytes += static_cast<char>(number);
    }
    void integer(std::int64_t number)
    {
        tag(Tag::Integer);
        count(static_cast<std::uint64_t>(number) << 1 ^ static_cast<std::uint64_t>(number >> 63));
    }
    void text(std::string_view text, Tag as = Tag::Text)
    {
        tag(as);
        count(text.size());
        bytes += text;
    }
    State state() const
    {
        State state{std::vector<std::uint64_t>(1 + (bytes.size() + 7) / 8)};
        state.words[0] = bytes.size();
        std::memcpy(&state.words[1], bytes.data(), bytes.size());
        return state;
    }

    std::string bytes;
};

std::string_view bytesOf(const State& state)
{
    return {reinterpret_cast<const char*>(&state.words[1]), state.words[0]};
}

/// Trusts its bytes, since only a Writer makes them.
class Reader {
public:
    explicit Reader(const State& state) : m_bytes(bytesOf(state)) {}

    std::size_t place() const { return m_at; }
    Tag peek() const { return static_cast<Tag>(m_bytes[m_at]); }
    Tag tag() { return static_cast<Tag>(m_bytes[m_at++]); }
    std::uint64_t count()
    {
        std::uint64_t number = 0;
        for (int shift = 0;; shift += 7) {
            const auto byte = static_cast<std::uint8_t>(m_bytes[m_at++]);
            number |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80)
                return number;
        }
    }
    std::int64_t integer()
    {
        const std::uint64_t folded = count();
        return static_cast<std::int64_t>(folded >> 1 ^ (0 - (folded & 1)));
    }
    std::string_view text()
    {
        const std::size_t size = count();
        m_at += size;
        return m_bytes.substr(m_at - size, size);
    }

private:
    std::string_view m_bytes;
    std::size_t m_at = 0;
};

class Packer {
public:
    Packer(lua_State* lua, int line) : m_lua(lua), m_line(line) { m_out.bytes.reserve(2048); }

    State pack()
    {
        if (!lua_istable(m_lua, -1))
            refuse(Message("rules", "A state must be a table."));
        luaL_checkstack(m_lua, 2 * deepestTable + 8, nullptr);
        value(0);
        std::ranges::sort(m_tables);
        if (std::ranges::adjacent_find(m_tables) != m_tables.end())
            refuse(Message("rules", "One table stands in the state twice. Store a copy of it."));
        return m_out.state();
    }

private:
    [[noreturn]] void refuse(Message why) const { Sandbox::of(m_lua).refuse(std::move(why), m_line); }

    void value(int depth)
    {
        const int type = lua_type(m_lua, -1);
        if (lua_isinteger(m_lua, -1)) {
            m_out.integer(lua_tointeger(m_lua, -1));
        } else if (type == LUA_TBOOLEAN) {
            m_out.tag(lua_toboolean(m_lua, -1) ? Tag::True : Tag::False);
        } else if (type == LUA_TSTRING) {
            m_out.text(textAt(m_lua, -1));
        } else if (type == LUA_TTABLE) {
            table(depth + 1);
        } else if (type == LUA_TNUMBER && std::isfinite(lua_tonumber(m_lua, -1))) {
            m_out.tag(Tag::Float);
            m_out.count(std::bit_cast<std::uint64_t>(lua_tonumber(m_lua, -1)));
        } else {
            refuse(Message("rules", "A state can hold only finite numbers, strings, booleans and tables."));
        }
        if (m_out.bytes.size() > mostStateBytes)
            refuse(Message("rules", "The state is larger than the limit of 256 KiB."));
    }

    void table(int depth)
    {
        if (depth > deepestTable)
            refuse(
                Message("rules", "The state's tables are more than %1 deep, or one holds itself.").with(deepestTable));
        const int table = lua_gettop(m_lua);
        m_tables.push_back(lua_topointer(m_lua, table));
        const std::size_t first = m_keys.size();
        appendSortedKeys(m_lua, table, m_keys, m_line);
        const std::size_t size = m_keys.size() - first;
        std::size_t listed = 0;
        while (listed < size && std::cmp_equal(m_keys[first + listed].number, listed + 1))
            ++listed;
        m_out.tag(Tag::Table);
        m_out.count(listed);
        m_out.count(size - listed);
        for (std::size_t i = 0; i < size; ++i) {
            const Key key = m_keys[first + i];
            if (i >= listed)
                key.isText ? m_out.text(key.text) : m_out.integer(key.number);
            key.push(m_lua);
            lua_rawget(m_lua, table);
            value(depth);
            lua_pop(m_lua, 1);
        }
        m_keys.resize(first);
    }

    lua_State* m_lua;
    int m_line;
    Writer m_out;
    std::vector<Key> m_keys; // Of every table on the way down.
    std::vector<const void*> m_tables;
};

void pushValue(lua_State* lua, Reader& in)
{
    const Tag tag = in.tag();
    switch (tag) {
    case Tag::Integer: return lua_pushinteger(lua, in.integer());
    case Tag::Float: return lua_pushnumber(lua, std::bit_cast<double>(in.count()));
    case Tag::Text: return pushText(lua, in.text());
    case Tag::Table: break;
    default: return lua_pushboolean(lua, tag == Tag::True);
    }
    const auto listed = static_cast<int>(in.count());
    const auto others = static_cast<int>(in.count());
    lua_createtable(lua, listed, others);
    for (int i = 1; i <= listed; ++i) {
        pushValue(lua, in);
        lua_rawseti(lua, -2, i);
    }
    for (int i = 0; i < others; ++i) {
        pushValue(lua, in);
        pushValue(lua, in);
        lua_rawset(lua, -3);
    }
}

std::string quotedForLua(std::string_view text)
{
    std::string result = "'";
    for (const unsigned char sign : text) {
        if (sign < ' ' || sign > '~' || sign == '\'' || sign == '\\')
            result += fmt::format("\\{:03}", sign);
        else
            result += static_cast<char>(sign);
    }
    return result + "'";
}

bool isLuaName(std::string_view text)
{
    constexpr std::string_view keywords =
        " and break do else elseif end false for function goto if in local nil not or "
        "repeat return then true until while ";
    const auto isLetter = [](char sign) {
        return (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z') || sign == '_';
    };
    return !text.empty() && isLetter(text[0]) && keywords.find(fmt::format(" {} ", text)) == keywords.npos
           && std::ranges::all_of(text, [&](char sign) { return isLetter(sign) || (sign >= '0' && sign <= '9'); });
}

std::string scalarText(Reader& in)
{
    const Tag tag = in.tag();
    switch (tag) {
    case Tag::Integer: {
        // Lua would read the lowest integer's digits as a float.
        const std::int64_t number = in.integer();
        return number == INT64_MIN ? "0x8000000000000000" : std::to_string(number);
    }
    case Tag::Float: {
        const std::string digits = fmt::format("{}", std::bit_cast<double>(in.count()));
        return digits.find_first_of(".e") == digits.npos ? digits + ".0" : digits;
    }
    case Tag::Text:
    case Tag::Fault: return quotedForLua(in.text());
    default: return tag == Tag::True ? "true" : "false";
    }
}

/// Calls `visit(key, isListed)` before each value of a table, which it has to read.
template <typename Visit>
void forEachEntry(Reader& in, const Visit& visit)
{
    in.tag();
    const std::uint64_t listed = in.count();
    const std::uint64_t others = in.count();
    for (std::uint64_t i = 1; i <= listed; ++i)
        visit(std::to_string(i), true);
    for (std::uint64_t i = 0; i < others; ++i) {
        const std::string key = scalarText(in);
        const bool isName = key.front() == '\'' && isLuaName(key.substr(1, key.size() - 2));
        visit(isName ? key.substr(1, key.size() - 2) : key, false);
    }
}

void appendText(Reader& in, std::string& text)
{
    if (in.peek() != Tag::Table) {
        text += scalarText(in);
        return;
    }
    text += '{';
    forEachEntry(in, [&](const std::string& key, bool isListed) {
        text += text.back() == '{' ? "" : ",";
        if (!isListed)
            text += isLuaName(key) ? key + "=" : "[" + key + "]=";
        appendText(in, text);
    });
    text += '}';
}

void appendLeaves(Reader& in, const std::string& path, std::vector<Leaf>& leaves)
{
    constexpr std::size_t longestPath = 200;
    const Tag tag = in.peek();
    if (tag == Tag::Table) {
        return forEachEntry(in, [&](const std::string& key, bool /*isListed*/) {
            appendLeaves(in, (path.empty() ? key : path + "." + key).substr(0, longestPath), leaves);
        });
    }
    const std::size_t begin = in.place();
    std::string text = scalarText(in);
    const Leaf::Kind kind = tag == Tag::Integer ? Leaf::Kind::Integer
                            : tag <= Tag::True  ? Leaf::Kind::Switch
                                                : Leaf::Kind::Other;
    leaves.push_back({path, std::move(text), kind, begin, in.place()});
}

} // namespace

State pack(lua_State* lua, int line)
{
    return Packer(lua, line).pack();
}

void pushState(lua_State* lua, const State& state)
{
    luaL_checkstack(lua, 2 * deepestTable + 8, nullptr);
    Reader in(state);
    pushValue(lua, in);
}

State faultyState(const Message& error)
{
    Writer out;
    out.text(error.text(), Tag::Fault);
    return out.state();
}

Message faultIn(const State& state)
{
    Reader in(state);
    return in.tag() == Tag::Fault ? Message::verbatim(std::string(in.text())) : Message();
}

std::string stateText(const State& state)
{
    Reader in(state);
    std::string text;
    appendText(in, text);
    return text;
}

std::vector<Leaf> leavesOf(const State& state)
{
    Reader in(state);
    std::vector<Leaf> leaves;
    appendLeaves(in, {}, leaves);
    return leaves;
}

State withLeafSet(const State& state, const Leaf& leaf, std::int64_t value)
{
    Writer out;
    out.bytes = bytesOf(state).substr(0, leaf.begin);
    if (leaf.kind == Leaf::Kind::Switch)
        out.tag(value != 0 ? Tag::True : Tag::False);
    else
        out.integer(value);
    out.bytes += bytesOf(state).substr(leaf.end);
    return out.state();
}

} // namespace tafla::rules::script
