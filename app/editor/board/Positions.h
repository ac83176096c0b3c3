// Takes a position from one version of a game to the next, and into its file.
#pragma once

#include "editor/Patch.h"
#include "rules/program/Program.h"

namespace tafla::editor {

class Survey;

struct Carried {
    rules::Snapshot snapshot;
    Message lost; ///< Empty if every piece found its place.
};

/// Sites, pieces, marks and counters are matched by name. A new name in the place of an old one is a renaming.
Carried carryOver(const rules::Program& from, const rules::Snapshot& snapshot, const rules::Program& to);

/// In the fields of the pieces, marks, counters and turn, where they can say it; else as the file's `start`.
void saveAsStart(Patch& patch, const Survey& survey, const rules::Program& program, const rules::Snapshot& snapshot);

} // namespace tafla::editor
