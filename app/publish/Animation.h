// A game as an animated GIF, a picture for each move.
#pragma once

#include "publish/Story.h"

#include <filesystem>

namespace tafla::publish {

struct AnimationStyle {
    int pixels = 480; ///< The length of the board's longer side.
    /// For each move. With none it goes by the game's length, so that a long game takes about a minute.
    std::optional<std::chrono::milliseconds> delay;
};

constexpr int mostAnimationPixels = 2000;

Result<> checkGifPath(const std::filesystem::path& path);
Result<> saveGif(const Story& story, const std::filesystem::path& path, const AnimationStyle& style = {},
                 const Advance& advance = {});

} // namespace tafla::publish
