#include "record/pgn/Lexer.h"

#include "base/Text.h"

#include <algorithm>
#include <array>

namespace tafla::record::pgn {
namespace {

constexpr std::size_t none = std::string_view::npos;

constexpr auto endsWord = [] {
    std::array<bool, 256> table{};
    std::fill_n(table.begin(), ' ' + 1, true);
    for (const unsigned char sign : std::string_view("{}()[];$,\xC2\xEF"))
        table[sign] = true;
    return table;
}();

/// Of a no-break space, or of the byte-order mark of a file that was appended to another.
std::size_t oddBlankLength(std::string_view text)
{
    return text.starts_with("\u00A0") ? 2 : text.starts_with("\uFEFF") ? 3 : 0;
}

bool isNameSign(char sign)
{
    return isDigit(sign) || ((sign | 0x20) >= 'a' && (sign | 0x20) <= 'z') || sign == '_' || sign == '-' || sign == '+'
           || (sign & 0x80) != 0;
}

std::size_t pastSpaces(std::string_view text, std::size_t at)
{
    while (at < text.size() && (text[at] == ' ' || text[at] == '\t'))
        ++at;
    return at;
}

/// Where a value that opens at `at` closes. Real files leave quotation marks inside it unescaped, and end it with a
/// backslash. It stops at the end of the line if need be.
std::size_t closingQuote(std::string_view text, std::size_t at)
{
    std::size_t last = none;
    for (++at; at < text.size() && text[at] != '\n' && text[at] != '\r'; ++at) {
        const bool escaped = text[at] == '\\' && at + 1 < text.size() && (text[at + 1] == '"' || text[at + 1] == '\\');
        at += escaped ? 1 : 0;
        if (text[at] != '"')
            continue;
        last = at;
        if (!escaped && text.substr(pastSpaces(text, at + 1)).starts_with(']'))
            return at;
    }
    return last == none ? at : last;
}

} // namespace

std::string_view Lexer::take(std::size_t end)
{
    const std::string_view taken = m_text.substr(m_at, end - m_at);
    m_line += static_cast<int>(std::ranges::count(taken, '\n'));
    m_at += taken.size();
    return taken;
}

void Lexer::skipBlanks()
{
    while (m_at < m_text.size()) {
        const auto sign = static_cast<unsigned char>(m_text[m_at]);
        if (sign <= ' ' || sign == ',' || sign == '}' || sign == ']') {
            m_line += sign == '\n' ? 1 : 0;
            ++m_at;
        } else if (sign == '%' && (m_at == 0 || m_text[m_at - 1] == '\n' || m_text[m_at - 1] == '\xBF')) {
            take(m_text.find('\n', m_at));
        } else if (const std::size_t length = sign < 0x80 ? 0 : oddBlankLength(m_text.substr(m_at)); length > 0) {
            m_at += length;
        } else {
            return;
        }
    }
}

void Lexer::readComment(Token& token)
{
    if (m_closingBrace <= m_at)
        m_closingBrace = m_text.find('}', m_at);
    ++m_at;
    // A brace that was never closed must not swallow the games after it, up to the end of one of their comments.
    const std::string_view inside = m_text.substr(m_at, m_closingBrace - m_at);
    const std::size_t nextGame = inside.find("\n[Event \"");
    if (m_closingBrace == none || (nextGame != none && inside.find('{', nextGame) != none)) {
        token.kind = Token::Kind::UnclosedComment;
        take(nextGame == none ? none : m_at + nextGame);
        return;
    }
    // Comments do not nest, but where the next brace closes one too, their author thought so.
    for (auto opened = std::ranges::count(inside, '{'); opened > 0; --opened) {
        const std::size_t next = m_text.find_first_of("{}", m_closingBrace + 1);
        if (next == none || m_text[next] == '{')
            break;
        m_closingBrace = next;
    }
    token.kind = Token::Kind::Comment;
    token.text = take(m_closingBrace);
    ++m_at;
}

void Lexer::readBrackets(Token& token)
{
    const std::size_t name = pastSpaces(m_text, m_at + 1);
    std::size_t at = name;
    while (at < m_text.size() && isNameSign(m_text[at]) && !m_text.substr(at).starts_with("“"))
        ++at;
    token.text = m_text.substr(name, at - name);
    token.kind = Token::Kind::Tag;
    const std::size_t value = std::min(m_text.find_first_not_of(" \t\r\n", at), m_text.size());
    if (!token.text.empty() && m_text.substr(value).starts_with('"')) {
        const std::size_t end = closingQuote(m_text, value);
        token.value = m_text.substr(value + 1, end - value - 1);
        const std::size_t bracket = pastSpaces(m_text, std::min(end + 1, m_text.size()));
        take(m_text.substr(bracket).starts_with(']') && m_text[end] == '"' ? bracket + 1 : end + 1);
        return;
    }
    const bool opensLine = m_at == 0 || m_text[m_at - 1] == '\n' || m_text[m_at - 1] == '\xBF';
    const std::size_t end = std::min(m_text.find_first_of("]\n", at), m_text.size());
    token.value = base::trimmed(m_text.substr(at, end - at));
    if (token.value.size() >= 6 && token.value.starts_with("“") && token.value.ends_with("”"))
        token.value = token.value.substr(3, token.value.size() - 6);
    const std::string_view whole = take(end + 1);
    // Anything else in brackets, such as a command outside its braces, is a remark.
    if (!opensLine || token.text.empty() || token.text[0] < 'A' || token.text[0] > 'Z') {
        token.kind = Token::Kind::Comment;
        token.text = whole;
    }
}

void Lexer::readWord(Token& token)
{
    const auto wordEnd = [&](std::size_t at) {
        for (; at < m_text.size(); ++at) {
            const auto sign = static_cast<unsigned char>(m_text[at]);
            if (endsWord[sign] && (sign < 0x80 || oddBlankLength(m_text.substr(at)) > 0))
                break;
        }
        return at;
    };
    const auto joins = [](char sign) { return sign == '-' || sign == 'x' || sign == 'X' || sign == ':'; };
    std::size_t end = wordEnd(m_at + 1);
    // The promotion of `a8(Q)` is no variation.
    if (end + 2 < m_text.size() && m_text[end] == '(' && m_text[end + 2] == ')' && !m_draughts
        && isDigit(m_text[end - 1]) && std::string_view("QRBN").find(m_text[end + 1]) != none)
        end = wordEnd(end + 3);
    while (m_draughts) {
        std::size_t next = pastSpaces(m_text, end);
        const bool open = end - m_at > 1 && joins(m_text[end - 1]) && isDigit(m_text[end - 2]);
        const bool joined = !open && isDigit(m_text[end - 1]) && next < m_text.size() && joins(m_text[next]);
        if (!open && !joined)
            break;
        next = std::min(m_text.find_first_not_of(" \t\r\n", next + (joined ? 1 : 0)), m_text.size());
        if (next == m_text.size() || !isDigit(m_text[next]))
            break;
        end = wordEnd(next);
    }
    token.kind = Token::Kind::Word;
    token.text = m_draughts ? take(end) : m_text.substr(m_at, end - m_at);
    m_at = end;
}

Token Lexer::next()
{
    skipBlanks();
    Token token{.line = m_line, .begin = m_at};
    if (m_at == m_text.size())
        return token;
    switch (m_text[m_at]) {
    case '(':
    case ')': token.kind = m_text[m_at++] == '(' ? Token::Kind::Open : Token::Kind::Close; break;
    case '{': readComment(token); break;
    case '[': readBrackets(token); break;
    case ';':
        ++m_at;
        token.kind = Token::Kind::Comment;
        token.text = take(m_text.find('\n', m_at));
        break;
    case '$':
        ++m_at;
        token.kind = Token::Kind::Nag;
        token.text = take(m_text.find_first_not_of("0123456789", m_at));
        break;
    default: readWord(token);
    }
    return token;
}

std::string unescaped(std::string_view value)
{
    std::string text;
    text.reserve(value.size());
    for (std::size_t at = 0; at < value.size(); ++at) {
        if (value[at] == '\\' && at + 1 < value.size() && (value[at + 1] == '"' || value[at + 1] == '\\'))
            ++at;
        text += value[at];
    }
    return text;
}

bool isResult(std::string_view word, bool draughts)
{
    constexpr auto usual =
        std::to_array<std::string_view>({"*", "1-0", "0-1", "1/2-1/2", "1/2", "½-½", "2-0", "0-2", "1-1", "1–0", "0–1",
                                         "½–½", "1/2–1/2", "1:0", "0:1", "0.5-0.5"});
    if (word.empty() || word.back() == '.' || (!isDigit(word[0]) && word[0] != '*' && word[0] != '\xC2'))
        return false;
    if (std::ranges::find(usual, word) != usual.end() || (draughts && word == "0-0"))
        return true;
    const std::size_t dash = word.find('-');
    return !draughts && dash != none && word != "0-0" && isDigit(word.back())
           && base::parseInteger(word.substr(0, dash)) && base::parseInteger(word.substr(dash + 1));
}

} // namespace tafla::record::pgn
