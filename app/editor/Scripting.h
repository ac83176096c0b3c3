// A game's script as a part of its file.
#pragma once

#include "editor/Document.h"

namespace tafla::editor {

inline Path scriptPath()
{
    return Path("script") / "lua";
}

/// The line of the file by which errors know the script's first.
int firstScriptLine(const Document& document);
bool scriptHasLine(const Document& document, int line);

/// A small one that works on any board, in the place of the blocks that do not go with it.
void addScript(Patch& patch);

} // namespace tafla::editor
