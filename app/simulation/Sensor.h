// What the room's light and a real camera do to a picture: drift, flicker, automatic exposure and grain.
#pragma once

#include "base/Random.h"
#include "device/Frame.h"

#include <QImage>

namespace tafla::simulation {

class Sensor {
public:
    Sensor(std::uint64_t seed, bool restlessLight);

    /// The next frame of a video at 30 a second.
    device::Frame expose(const QImage& picture, base::Instant captured);

private:
    /// A slow wave between -1 and 1 that begins at 0, and differs for each `which`.
    double drift(int which) const;
    void adjustExposure(double light);

    bool m_restless;
    qint64 m_pictureKey = 0;
    QImage m_converted; ///< Kept, since most pictures are the same as the one before.
    base::Random m_random;
    std::vector<std::uint8_t> m_grain; ///< Made once: each row takes a random stretch of it.
    std::array<double, 4> m_paces{};
    std::int64_t m_frame = 0;
    double m_wantedBrightness = 0;
    double m_exposure = 1;
};

} // namespace tafla::simulation
