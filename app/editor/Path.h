// Where a value stands in a game file.
#pragma once

#include "rules/file/Blocks.h"

#include <variant>

namespace tafla::editor {

using rules::Value;

/// Keys and places in lists, from the top of the file: `Path("moves") / 2 / "go"`.
class Path {
public:
    using Step = std::variant<std::string, std::size_t>;

    Path() = default;
    explicit Path(std::string_view key) : m_steps{std::string(key)} {}

    Path operator/(std::string_view key) const;
    Path operator/(std::integral auto index) const { return with(static_cast<std::size_t>(index)); }
    Path with(Step step) const;

    const std::vector<Step>& steps() const { return m_steps; }
    bool empty() const { return m_steps.empty(); }
    Path parent() const;
    /// Also true of itself.
    bool isWithin(const Path& outer) const;
    /// Such as `moves.2.go`, counting from 0: a name for widgets and tests.
    std::string text() const;

    bool operator==(const Path&) const = default;

private:
    std::vector<Step> m_steps;
};

/// A missing value if there is none.
const Value& valueAt(const Value& file, const Path& path);

/// The field that a path is, or is an item or named entry of. Null for the file itself and for unknown keys.
const rules::Field* fieldAt(const Path& path);

/// What the table of blocks expects at a place. Everything is null or false where it expects nothing.
struct Role {
    const rules::Field* field = nullptr;
    const rules::Block* block = nullptr; ///< Of the value here, or of each if there are many.
    bool holdsNames = false;             ///< A table under names that the designer chooses.
    bool holdsMany = false;

    static Role at(const Path& path);
    Role inner(const Path::Step& step) const;
};

} // namespace tafla::editor
