// The sizes beyond which input is refused. docs/limits.md lists them for users.
#pragma once

#include <cstddef>

namespace tafla::base::limits {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

constexpr std::size_t gameFileBytes = 4 * mebibyte;
constexpr std::size_t tableFileBytes = 16 * mebibyte;
constexpr std::size_t recordBytes = 256 * mebibyte;
constexpr int pictureMegapixels = 100;
constexpr int cells = 1024;
constexpr int seats = 8;
constexpr int scriptedMoves = 100'000; ///< In a game between computers, since a script need not end.

} // namespace tafla::base::limits
