// Edits of a board's size, cells, outline, names and holes, which keep the pieces and rules.
#pragma once

#include "editor/Patch.h"
#include "editor/board/Survey.h"

namespace tafla::editor {

/// Whether `columns` and `rows` give its size, and not `size` alone.
bool hasColumnsAndRows(const board::Plan& plan);

/// Widens the option's range, if it has to.
void setDefault(Patch& patch, const Path& option, int value);

/// `field` is columns, rows or size. Where that comes from an option, the option's default changes.
void resizeBoard(Patch& patch, const Survey& survey, const std::string& field, int length);

/// A graph begins with the board's cells as its points, joined where they share a side.
void setCellShape(Patch& patch, const Survey& survey, board::CellShape shape);
/// The board keeps about as many cells as it had.
void setOutline(Patch& patch, const Survey& survey, board::Outline outline);
/// One of the choices of `names`. The rules go on speaking of the same cells.
void setCellNames(Patch& patch, const Survey& survey, const std::string& names);

/// `cells` are those of the whole board. What stood on a new hole goes, and numbers that shift are followed.
void setHoles(Patch& patch, const Survey& survey, const board::SiteSet& cells, bool holes);

} // namespace tafla::editor
