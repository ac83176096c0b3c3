// A short film of a game's turning points, each with its clip, the board and a caption.
#pragma once

#include "film/Footage.h"
#include "publish/Story.h"

namespace tafla::film {

struct FilmStyle {
    int width = 1280; ///< The picture is 16 by 9.
    int camera = 0;   ///< With 0, the cameras take turns. Another stands in for one that missed a move.
};

constexpr int mostFilmPixels = 3840;

/// A move without video is shown on the drawn board alone, so any record will do. Gives the film's length.
Result<Duration> saveHighlights(const publish::Story& story, const Footage& footage, const std::filesystem::path& path,
                                const FilmStyle& style = {}, const publish::Advance& advance = {});

} // namespace tafla::film
