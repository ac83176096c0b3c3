// Edits of a free graph: its points, the lines between them, and where its picture lies.
#pragma once

#include "editor/Patch.h"
#include "editor/board/Survey.h"

namespace tafla::editor {

/// Writes a tiled board's cells as points of the same names, with a line along each straight row of neighbours.
void drawAsGraph(Patch& patch, const board::Terrain& terrain);

/// Points are in millimetres. Gives the new point's name.
std::string addPoint(Patch& patch, const Survey& survey, board::Point at);
void movePoint(Patch& patch, const Survey& survey, const std::string& name, board::Point to);
/// With their lines, and all that the file says of them.
void removePoints(Patch& patch, const Survey& survey, const board::SiteSet& points);

/// Joins two points. A line that ends at either and points at the other goes on, so that pieces slide along it.
void joinPoints(Patch& patch, const Survey& survey, board::Site from, board::Site to);
/// Cuts every line between two neighbours.
void separatePoints(Patch& patch, const Survey& survey, board::Site a, board::Site b);

/// Lays the board's picture around a centre, so many cells wide. `aspect` is its height over its width.
void placePicture(Patch& patch, const Survey& survey, board::Point centre, double cells, double aspect);

} // namespace tafla::editor
