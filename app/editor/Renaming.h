// Finds where a game file uses one of its own names.
#pragma once

#include "base/Result.h"
#include "editor/Path.h"

namespace tafla::editor {

/// Whether a sign can be part of a name.
bool isInWord(char sign);

/// The file, in full form, with each use of an entry's name changed, though not the entry's own key. Refuses a name
/// that is no word, or that already means something in this game, and an entry that the script names.
Result<Value> withUsesRenamed(Value file, const Path& entry, const std::string& name);

} // namespace tafla::editor
