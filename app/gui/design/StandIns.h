// Temporary: stands in for editor/board/Pictures.h.
#pragma once

#include "base/Result.h"

#include <QString>

namespace tafla::editor {
constexpr int piecePictureSide = 256;
constexpr int boardPictureSide = 1600;
Result<std::string> embedPicture(const QString& file, int longestSide);
QString picturePatterns();
} // namespace tafla::editor
