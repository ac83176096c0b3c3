#include "virtual/Sensor.h"

#include "vision/Still.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace tafla::simulation {
namespace {

constexpr int grainBytes = 1 << 16;
/// The grain lies between 0 and twice this.
constexpr std::uint8_t grainMiddle = 4;
/// Bytes are worked on this many at a time, in a form that the compiler turns into a few vector instructions.
constexpr int blockBytes = 16;

void addGrain(uchar* bytes, const std::uint8_t* grain)
{
    std::array<std::uint8_t, blockBytes> block{};
    std::memcpy(block.data(), bytes, blockBytes);
    for (int at = 0; at < blockBytes; ++at) {
        const std::uint8_t safe = std::min<std::uint8_t>(std::max(block[at], grainMiddle), 255 - grainMiddle);
        block[at] = static_cast<std::uint8_t>(safe + grain[at] - grainMiddle);
    }
    std::memcpy(bytes, block.data(), blockBytes);
}

} // namespace

Sensor::Sensor(std::uint64_t seed) : m_random(seed), m_grain(grainBytes)
{
    for (std::uint8_t& grain : m_grain)
        grain = static_cast<std::uint8_t>(m_random.below(grainMiddle + 1) + m_random.below(grainMiddle + 1));
}

device::Frame Sensor::expose(const QImage& picture)
{
    if (std::exchange(m_pictureKey, picture.cacheKey()) != picture.cacheKey())
        m_converted = picture.convertToFormat(QImage::Format_RGB888);
    QImage exposed = m_converted.copy();
    const auto rowBytes = static_cast<int>(exposed.bytesPerLine());
    for (int y = 0; y < exposed.height(); ++y) {
        uchar* row = exposed.scanLine(y);
        const std::uint8_t* grain = &m_grain[m_random.below(grainBytes - rowBytes)];
        for (int at = 0; at + blockBytes <= rowBytes; at += blockBytes)
            addGrain(row + at, grain + at);
    }
    return vision::toFrame(exposed);
}

} // namespace tafla::simulation
