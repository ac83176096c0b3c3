// Puts colours, text and pictures on cells, and takes them off.
#pragma once

#include "editor/Patch.h"
#include "editor/board/Survey.h"

namespace tafla::editor {

/// `field` is colour, text or picture. Cells that get the same share one entry of `paint`.
void paintCells(Patch& patch, const Survey& survey, const board::SiteSet& cells, const std::string& field,
                const std::string& value);

/// Cells of which no two share a side, as on a chessboard. Hexagons have three such sets, and this is the one with
/// the fewest cells that are coloured already.
board::SiteSet patternCells(const Value& file, const Survey& survey);

/// Takes one field off the cells, or all three if it is empty.
void unpaintCells(Patch& patch, const Survey& survey, const board::SiteSet& cells, const std::string& field = {});

} // namespace tafla::editor
