// The grain that a real camera adds to every picture.
#pragma once

#include "base/Random.h"
#include "device/Frame.h"

#include <QImage>

namespace tafla::simulation {

class Sensor {
public:
    explicit Sensor(std::uint64_t seed);

    /// The picture with fresh noise.
    device::Frame expose(const QImage& picture);

private:
    qint64 m_pictureKey = 0;
    QImage m_converted; ///< Kept, since most pictures are the same as the one before.
    base::Random m_random;
    std::vector<std::uint8_t> m_grain; ///< Made once: each row takes a random stretch of it.
};

} // namespace tafla::simulation
