// Reads reels with FFmpeg. These calls wait, so the window makes them on another thread.
#pragma once

#include "film/Footage.h"

#include <QImage>

namespace tafla::film {

/// From one picture of a decoded clip to the next.
constexpr Duration picturePeriod{50};

/// Gives `take` one picture for each period, fitted into `size`, until it refuses or there is a request to stop.
Result<> decodeClip(const Clip& clip, QSize size, const std::function<Result<>(const QImage&)>& take,
                    const std::stop_token& stop = {});

/// How much of a reel can be played. Nothing, for one that is damaged from its start.
Result<Duration> measureReel(const std::filesystem::path& file, const std::stop_token& stop = {});

} // namespace tafla::film
