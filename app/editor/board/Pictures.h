// Brings a picture file into a game file, small enough to mail.
#pragma once

#include "base/Result.h"

#include <QString>

namespace tafla::editor {

/// In pixels. A piece 40 mm wide still prints at 160 dots an inch, and so does a board of 250 mm.
constexpr int piecePictureSide = 256;
constexpr int boardPictureSide = 1600;

/// The value for a picture field: a `data:` address. A small SVG stays a drawing. Anything else is turned upright,
/// scaled down to `longestSide`, and stored as PNG or JPEG, whichever is smaller and keeps its transparency.
Result<std::string> embedPicture(const QString& file, int longestSide = piecePictureSide);

/// The height over the width of an embedded picture, or 1 if that cannot be told.
double aspectOf(const std::string& address);

/// For a file dialog: the patterns of all that can be embedded.
QString picturePatterns();

} // namespace tafla::editor
