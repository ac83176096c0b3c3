// The smallest edits to a TOML text, each made in the manner of what surrounds it.
#pragma once

#include "editor/toml/Outline.h"

namespace tafla::editor {

/// Paths and values are as written: short forms mean nothing here.
class TomlText {
public:
    /// Valid TOML with \n line ends.
    explicit TomlText(std::string text);

    const std::string& text() const { return m_text; }

    /// An entry that its table lacks.
    void add(const Path& path, const Value& value);
    void replace(const Path& path, const Value& value);
    /// An entry's table stays, even if nothing else spelt it.
    void remove(const Path& path);
    /// `item` is the path that it will have. A list that is made of [[headings]] takes only tables.
    void insert(const Path& item, const Value& value);
    void swapWithNext(const Path& item);
    void renameKey(const Path& path, std::string_view key);

    bool isMadeOfHeadings(const Path& list) const { return !find(list); }

private:
    const Statement* find(const Path& path) const;
    /// The statements that spell a path or anything in it, without those that stand in another of them.
    std::vector<const Statement*> spelling(const Path& path) const;
    bool hasOwnLines(const Statement& statement) const;
    Span linesOf(const Statement& statement) const;
    Span extentOf(const Path& path) const;
    std::size_t placeForSection(const Path& path) const;

    void addPair(const Statement& holder, const Statement* after, const Path& path, const Value& value);
    void addSection(std::size_t at, const std::string& section);
    void erase(const Statement& statement);
    void eraseAll(const Path& path);
    void splice(Span span, std::string_view text);

    std::string m_text;
    std::vector<Statement> m_outline;
};

} // namespace tafla::editor
