// Where each heading, key and value stands in a TOML text.
#pragma once

#include "editor/Path.h"

namespace tafla::editor {

/// Bytes of a text, up to but not including `end`.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct Statement {
    enum class Kind : std::uint8_t {
        Top,     ///< What stands above the first heading.
        Heading, ///< `[a.b]` or `[[a.b]]`
        Pair,    ///< `a.b = value`, under a heading or between { }.
        Item,    ///< A value between [ ].
    };

    Kind kind = Kind::Top;
    Path path;              ///< As written, so short forms are not expanded.
    std::size_t holder = 0; ///< The statement under which, or in whose value, it stands.
    Span whole;             ///< A heading's reaches to the end of its last pair.
    Span value;
    std::vector<Span> keys; ///< They spell the last keys of `path`.

    bool isSection() const { return kind == Kind::Top || kind == Kind::Heading; }
};

/// In the order of the text, beginning with the top. toml++ gives the values, but not the extent of tables and dotted
/// keys. The text must be one that it accepts.
std::vector<Statement> outline(std::string_view text);

} // namespace tafla::editor
