// The nodes and properties of one SGF game, before any of them means anything.
#pragma once

#include "record/Builder.h"

namespace tafla::record::sgf {

class Syntax {
public:
    struct Field {
        std::string name; ///< Without the small letters that early versions allowed.
        std::size_t firstValue = 0;
        std::size_t valueCount = 0;
    };

    /// They come in the file's order, so a node's first child follows it at once.
    struct Node {
        int parent = -1;
        int line = 0;
        int children = 0;
        std::size_t firstField = 0;
        std::size_t fieldCount = 0;
    };

    /// There is at least one node.
    static tl::expected<Syntax, Fault> parse(Passage passage, bool onlyRoot = false);

    const std::vector<Node>& nodes() const { return m_nodes; }
    std::span<const Field> fields(const Node& node) const
    {
        return {m_fields.data() + node.firstField, node.fieldCount};
    }
    /// Still escaped.
    std::span<const std::string_view> values(const Field& field) const
    {
        return {m_values.data() + field.firstValue, field.valueCount};
    }
    const Field* find(const Node& node, std::string_view name) const;
    /// The first value of a property, unescaped and trimmed. Empty if there is none.
    std::string text(const Node& node, std::string_view name) const;

private:
    class Parser;

    std::vector<Node> m_nodes;
    std::vector<Field> m_fields;
    std::vector<std::string_view> m_values;
};

std::string unescaped(std::string_view value);
/// In its brackets.
std::string bracketed(std::string_view text);

/// Whether a node's text begins with a property that belongs to a game's first node.
bool beginsLikeARoot(std::string_view node);

} // namespace tafla::record::sgf
