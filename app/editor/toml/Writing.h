// New values as TOML, in the manner of the bundled games.
#pragma once

#include "editor/Values.h"

namespace tafla::editor {

/// In quotation marks if it needs them.
std::string keyText(std::string_view key);

/// The keys of a path after its first `skipped` steps, joined by dots.
std::string dottedKeys(const Path& path, std::size_t skipped = 0);

/// On one line, unless a text in it has several.
std::string inlineText(const Value& value);

/// As the value of a line of its own, where a long list may go on over more lines.
std::string lineText(const Value& value);

/// Whether the value reads better under [headings] than on a line.
bool wantsHeading(const Path& path, const Value& value);

/// A table or a list of tables under its headings, ending with a line end. A path that ends in a list gives [[ ]].
std::string sectionText(const Path& path, const Value& value);

} // namespace tafla::editor
