#include "editor/toml/Outline.h"

#include <algorithm>

namespace tafla::editor {
namespace {

using Kind = Statement::Kind;

class Scanner {
public:
    explicit Scanner(std::string_view text) : m_text(text) {}

    std::vector<Statement> scan()
    {
        m_statements.emplace_back();
        std::size_t section = 0;
        while (skipBlanks()) {
            if (peek() == '[')
                section = heading();
            else
                pair(section);
            m_statements[section].whole.end = m_at;
        }
        return std::move(m_statements);
    }

private:
    char peek() const { return m_at < m_text.size() ? m_text[m_at] : '\0'; }
    void skipTo(std::string_view signs) { m_at = std::min(m_text.find_first_of(signs, m_at), m_text.size()); }

    /// Comments too. False at the end of the text.
    bool skipBlanks()
    {
        while ((m_at = std::min(m_text.find_first_not_of(" \t\r\n", m_at), m_text.size())), peek() == '#')
            skipTo("\n");
        return m_at < m_text.size();
    }

    bool accept(char sign)
    {
        const bool found = skipBlanks() && peek() == sign;
        m_at += found ? 1 : 0;
        return found;
    }

    void skipWord(std::string_view stops)
    {
        if (peek() == '"' || peek() == '\'') {
            m_at = rules::endOfQuoted(m_text, m_at);
        } else {
            ++m_at;
            skipTo(stops);
        }
    }

    std::vector<Span> keys()
    {
        std::vector<Span> spans;
        do {
            skipBlanks();
            const std::size_t begin = m_at;
            skipWord(" \t.=]");
            spans.push_back({begin, m_at});
        } while (accept('.'));
        return spans;
    }

    std::string keyText(Span span) const
    {
        std::string spelt(m_text.substr(span.begin, span.end - span.begin));
        return spelt.starts_with('"') || spelt.starts_with('\'') ? rules::readSpec("key = " + spelt)["key"].text
                                                                 : spelt;
    }

    std::size_t heading()
    {
        Statement heading{.kind = Kind::Heading, .whole = {m_at}};
        accept('[');
        const bool listed = accept('[');
        heading.keys = keys();
        m_at += listed ? 2 : 1;
        for (const Span& key : heading.keys) {
            heading.path = heading.path / keyText(key);
            auto list = std::ranges::find(m_lists, heading.path, &List::path);
            if (listed && &key == &heading.keys.back()) {
                if (list == m_lists.end())
                    list = m_lists.insert(list, {heading.path});
                ++list->size;
            }
            if (list != m_lists.end())
                heading.path = heading.path / (list->size - 1);
        }
        m_statements.push_back(std::move(heading));
        return m_statements.size() - 1;
    }

    void pair(std::size_t holder)
    {
        Statement pair{Kind::Pair, m_statements[holder].path, holder, {m_at}, {}, keys()};
        for (const Span& key : pair.keys)
            pair.path = pair.path / keyText(key);
        accept('=');
        value(std::move(pair));
    }

    void value(Statement statement)
    {
        skipBlanks();
        statement.value.begin = m_at;
        const std::size_t self = m_statements.size();
        m_statements.push_back(std::move(statement));
        if (accept('{')) {
            for (; !accept('}') && skipBlanks(); accept(','))
                pair(self);
        } else if (accept('[')) {
            for (std::size_t index = 0; !accept(']') && skipBlanks(); accept(','))
                value({Kind::Item, m_statements[self].path / index++, self, {m_at}});
        } else {
            skipWord(" \t\r\n,]}#");
        }
        m_statements[self].value.end = m_statements[self].whole.end = m_at;
    }

    /// One that is made of [[headings]], as far as it has been read.
    struct List {
        Path path;
        std::size_t size = 0;
    };

    std::string_view m_text;
    std::size_t m_at = 0;
    std::vector<Statement> m_statements;
    std::vector<List> m_lists;
};

} // namespace

std::vector<Statement> outline(std::string_view text)
{
    return Scanner(text).scan();
}

} // namespace tafla::editor
