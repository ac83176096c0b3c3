#include "simulation/Sensor.h"

#include "simulation/Conditions.h"
#include "vision/Still.h"

#include <cstring>

namespace tafla::simulation {
namespace {

constexpr int grainBytes = 1 << 16;
/// The grain lies between 0 and twice this.
constexpr std::int16_t grainMiddle = 4;
/// Bytes are worked on this many at a time, in a form that the compiler turns into a few vector instructions.
constexpr int blockBytes = 16;
constexpr int gainBits = 7;

std::uint8_t asGain(double factor)
{
    return static_cast<std::uint8_t>(std::clamp(factor * (1 << gainBits) + 0.5, 0., 255.));
}

void exposeBlock(uchar* bytes, const std::uint8_t* byColumn, std::uint8_t byRow, const std::uint8_t* grain)
{
    std::array<std::uint8_t, blockBytes> block{};
    std::memcpy(block.data(), bytes, blockBytes);
    for (int at = 0; at < blockBytes; ++at) {
        const auto gain = static_cast<std::uint8_t>(static_cast<std::uint16_t>(byColumn[at] * byRow) >> gainBits);
        const auto lit = static_cast<std::int16_t>(static_cast<std::uint16_t>(block[at] * gain) >> gainBits);
        const auto noisy = static_cast<std::int16_t>(lit + grain[at] - grainMiddle);
        block[at] = static_cast<std::uint8_t>(std::min<std::int16_t>(std::max<std::int16_t>(noisy, 0), 255));
    }
    std::memcpy(bytes, block.data(), blockBytes);
}

} // namespace

Sensor::Sensor(std::uint64_t seed, bool restlessLight) : m_restless(restlessLight), m_random(seed), m_grain(grainBytes)
{
    for (std::uint8_t& grain : m_grain)
        grain = static_cast<std::uint8_t>(m_random.below(grainMiddle + 1) + m_random.below(grainMiddle + 1));
    // A wave takes 15 to 50 seconds, as passing clouds do.
    for (double& pace : m_paces)
        pace = anyBetween(m_random, 0.004, 0.014) * (m_random.below(2) == 0 ? -1 : 1);
}

device::Frame Sensor::expose(const QImage& picture, base::Instant captured)
{
    if (std::exchange(m_pictureKey, picture.cacheKey()) != picture.cacheKey())
        m_converted = picture.convertToFormat(QImage::Format_RGB888);
    ++m_frame;
    const double light = 1 + 0.35 * drift(0);
    if (m_restless)
        adjustExposure(light);

    QImage exposed = m_converted.copy();
    const auto rowBytes = static_cast<int>(exposed.bytesPerLine());
    const double warmth = 0.08 * drift(1);
    const double slope = 0.3 * drift(2);
    std::vector<std::uint8_t> byColumn(rowBytes);
    for (int at = 0; at < rowBytes; ++at)
        byColumn[at] =
            asGain(light * m_exposure * (1 + warmth * (1 - at % 3)) * (1 + slope * (1. * at / rowBytes - 0.5)));
    const double tilt = 0.2 * drift(3);
    for (int y = 0; y < exposed.height(); ++y) {
        // Lamps on the mains flicker, which a rolling shutter turns into bands that wander.
        const double down = 1. * y / exposed.height();
        const double flicker = m_restless ? 0.04 * std::sin(19 * down + 2.1 * static_cast<double>(m_frame)) : 0;
        const std::uint8_t byRow = asGain(1 + tilt * (down - 0.5) + flicker);
        uchar* row = exposed.scanLine(y);
        const std::uint8_t* grain = &m_grain[m_random.below(grainBytes - rowBytes)];
        for (int at = 0; at + blockBytes <= rowBytes; at += blockBytes)
            exposeBlock(row + at, &byColumn[at], byRow, grain + at);
    }
    return vision::toFrame(exposed, captured);
}

double Sensor::drift(int which) const
{
    return m_restless ? std::sin(m_paces[which] * static_cast<double>(m_frame)) : 0;
}

/// It makes up for only part of a change, and for a dark sleeve as much as for a cloud.
void Sensor::adjustExposure(double light)
{
    constexpr int step = 16;
    double brightness = 1;
    for (int y = 0; y < m_converted.height(); y += step) {
        for (int x = 0; x < m_converted.width(); x += step)
            brightness += m_converted.constScanLine(y)[3 * x + 1];
    }
    if (m_wantedBrightness == 0)
        m_wantedBrightness = brightness;
    const double wanted = std::pow(m_wantedBrightness / (brightness * light), 0.6);
    m_exposure = std::lerp(m_exposure, std::clamp(wanted, 0.7, 1.35), 0.2);
}

} // namespace tafla::simulation
