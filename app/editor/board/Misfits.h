// What a file still says of cells that its board has lost.
#pragma once

#include "editor/Patch.h"
#include "editor/Sketch.h"
#include "editor/board/Survey.h"

namespace tafla::editor {

/// The errors that are new since an earlier board, and the rows, columns, ranks and positions that were on that board
/// and are not on this one.
std::vector<Finding> misfitsOf(const Value& file, const std::vector<Finding>& findings, const Survey& survey,
                               const std::vector<Finding>& earlierFindings, const Survey& earlier);

/// Strikes out every mention of a site that the earlier board had and this one has not.
void dropMisfits(Patch& patch, const Survey& earlier, const Survey& survey);
bool canDropMisfits(const std::string& text, const Survey& earlier, const Survey& survey);

} // namespace tafla::editor
