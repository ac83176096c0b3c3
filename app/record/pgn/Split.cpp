// Finds where each game of a PGN or PDN text begins and ends.
#include "record/pgn/Lexer.h"
#include "record/pgn/Pgn.h"

namespace tafla::record::pgn {
namespace {

/// Whether a game without tags could begin with this word, which tells it from a heading or a signature.
bool opensGame(std::string_view word)
{
    const std::size_t letter = word.starts_with('N') ? 1 : 0;
    const bool square = word.size() >= letter + 2 && (word[letter] | 0x20) >= 'a' && (word[letter] | 0x20) <= 'h'
                        && word[letter + 1] >= '1' && word[letter + 1] <= '8';
    return square || word.starts_with("1.");
}

class Splitter {
public:
    Splitter(std::string_view text, bool draughts) : m_text(text), m_draughts(draughts) {}

    std::vector<Collection::Entry> run(std::size_t most) &&
    {
        Lexer lexer({m_text}, m_draughts);
        for (Token token = lexer.next(); token.kind != Token::Kind::End && m_entries.size() < most;
             token = lexer.next()) {
            if (beginsAnother(token))
                close();
            note(token);
            m_entry.end = static_cast<std::uint32_t>(lexer.offset());
            // The reader will refuse this game, so the rest matters only if it has others.
            const bool isHopeless = token.kind == Token::Kind::Open && m_game.depth == deepestVariation + 1;
            if (isHopeless && !std::exchange(m_lookedAhead, true)
                && m_text.find('[', lexer.offset()) == std::string_view::npos)
                break;
        }
        // With nothing better in the file, the reader is to say what is wrong with it.
        m_game.plausible |= m_entries.empty() && m_game.hasMoves;
        close();
        return std::move(m_entries);
    }

private:
    struct Seen {
        bool anything = false;
        bool hasTags = false;
        bool hasEvent = false;
        bool hasMoves = false;
        bool plausible = false;
        bool ended = false;
        int depth = 0;
    };

    bool beginsAnother(const Token& token) const
    {
        if (token.kind == Token::Kind::Word)
            return m_game.ended && opensGame(token.text);
        if (token.kind != Token::Kind::Tag)
            return false;
        const bool afterBlankLine = token.line > m_lastTagLine + 1;
        return m_game.hasMoves || !m_game.hasTags || (token.text == "Event" && m_game.hasEvent && afterBlankLine);
    }

    void note(const Token& token)
    {
        if (!std::exchange(m_game.anything, true))
            m_entry = {token.line, static_cast<std::uint32_t>(token.begin)};
        switch (token.kind) {
        case Token::Kind::Tag:
            m_game.hasTags = m_game.plausible = true;
            m_game.hasEvent |= token.text == "Event";
            m_lastTagLine = token.line;
            break;
        case Token::Kind::Word:
            m_game.plausible = m_game.plausible || opensGame(token.text);
            m_game.ended = m_game.ended || (m_game.depth == 0 && isResult(token.text, m_draughts));
            m_game.hasMoves = true;
            break;
        case Token::Kind::UnclosedComment: m_game.hasMoves = true; break;
        case Token::Kind::Open: ++m_game.depth; break;
        case Token::Kind::Close: m_game.depth -= m_game.depth > 0 ? 1 : 0; break;
        default: break;
        }
    }

    void close()
    {
        if (m_game.plausible)
            m_entries.push_back(m_entry);
        m_game = {};
    }

    std::string_view m_text;
    bool m_draughts;
    std::vector<Collection::Entry> m_entries;
    Collection::Entry m_entry;
    Seen m_game;
    int m_lastTagLine = 0;
    bool m_lookedAhead = false;
};

} // namespace

std::vector<Collection::Entry> split(std::string_view text, bool draughts, std::size_t most)
{
    return Splitter(text, draughts).run(most);
}

} // namespace tafla::record::pgn
