#include "vision/Spots.h"

#include "vision/Median.h"

namespace tafla::vision {

std::optional<Lab> Sight::colourAt(board::Point point, const Rgb& light) const
{
    const board::Point at = fromBoard(point);
    if (!(at.x >= 0 && at.y >= 0 && at.x < frame.width && at.y < frame.height))
        return {};
    const std::uint8_t* pixel = frame.pixels.get() + static_cast<int>(at.y) * frame.stride + 3 * static_cast<int>(at.x);
    const std::array<std::uint8_t, 3> levels{relit(pixel[0], light[0]), relit(pixel[1], light[1]),
                                             relit(pixel[2], light[2])};
    return labOf(levels.data());
}

Lab medianColour(std::span<const Lab> colours)
{
    std::vector<float> values(colours.size());
    Lab result{};
    for (int channel = 0; channel < 3; ++channel) {
        std::ranges::transform(colours, values.begin(), [&](const Lab& colour) { return colour[channel]; });
        result[channel] = median(values);
    }
    return result;
}

} // namespace tafla::vision
