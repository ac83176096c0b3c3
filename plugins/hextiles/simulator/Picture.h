// The simulated tiles, seen from above.
#pragma once

#include "device/Frame.h"
#include "hextiles/Face.h"

#include <QByteArray>

namespace tafla::hextiles {

struct Sight {
    Faces faces{};
    QByteArray pixels; ///< The strip's red, green and blue levels.
    std::vector<int> held;
    int unplugged = -1;

    bool operator==(const Sight&) const = default;
};

device::Frame pictureOf(const Sight& sight);

/// The point of the island that the picture shows there, from 0 to 1 across and down.
board::Point pointInPicture(double x, double y);

} // namespace tafla::hextiles
