// Cuts the text of PGN and PDN into tokens.
#pragma once

#include "record/Builder.h"

namespace tafla::record::pgn {

struct Token {
    enum class Kind : std::uint8_t { End, Tag, Word, Nag, Comment, UnclosedComment, Open, Close };

    Kind kind = Kind::End;
    std::string_view text;  ///< A tag's name, a comment's inside, a NAG's digits.
    std::string_view value; ///< A tag's, still escaped.
    int line = 0;
    std::size_t begin = 0;
};

class Lexer {
public:
    /// Draughts moves may have spaces in them, as in `1- 7`.
    Lexer(Passage passage, bool draughts) : m_text(passage.text), m_line(passage.line), m_draughts(draughts) {}

    Token next();
    /// Just past the last token.
    std::size_t offset() const { return m_at; }

private:
    void skipBlanks();
    std::string_view take(std::size_t end);
    void readComment(Token& token);
    void readBrackets(Token& token);
    void readWord(Token& token);

    std::string_view m_text;
    std::size_t m_at = 0;
    int m_line;
    bool m_draughts;
    std::size_t m_closingBrace = 0; // Remembered, so that many unclosed comments are not searched many times.
};

std::string unescaped(std::string_view value);
/// `1-0`, `*` and the like; outside draughts also a score, such as Reversi's `34-30`.
bool isResult(std::string_view word, bool draughts);

inline bool isDigit(char sign)
{
    return sign >= '0' && sign <= '9';
}

} // namespace tafla::record::pgn
