// One picture from a camera.
#pragma once

#include "base/Clock.h"

#include <cstdint>
#include <memory>

namespace tafla::device {

/// Rows of red, green and blue bytes, top row first. Copies share the pixels, which nobody changes.
struct Frame {
    int width = 0;
    int height = 0;
    int stride = 0; ///< Bytes from one row to the next.
    std::shared_ptr<const std::uint8_t> pixels;
    base::Instant captured;

    bool empty() const { return !pixels; }
};

} // namespace tafla::device
