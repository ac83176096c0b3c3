#include "publish/Palette.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace tafla::publish {
namespace {

/// Squared, and weighted roughly as the eye does.
int colourGap(QRgb one, QRgb other)
{
    const int red = qRed(one) - qRed(other);
    const int green = qGreen(one) - qGreen(other);
    const int blue = qBlue(one) - qBlue(other);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

std::span<const QRgb> pixelsOf(const QImage& picture)
{
    return {reinterpret_cast<const QRgb*>(picture.constBits()),
            static_cast<std::size_t>(picture.width()) * picture.height()};
}

} // namespace

void countColours(const QImage& picture, ColourCounts& counts)
{
    for (const QRgb pixel : pixelsOf(picture))
        ++counts[pixel];
}

/// Again and again it takes the colour that is worst served so far, going by its area and by how far off it is.
Palette::Palette(const ColourCounts& counts, int mostColours)
{
    struct Candidate {
        QRgb colour = 0;
        double weight = 0;
        int gap = 1 << 20;
    };
    std::vector<Candidate> candidates;
    candidates.reserve(counts.size());
    for (const auto& [colour, count] : counts)
        candidates.push_back({colour, std::pow(count, 0.8)});
    std::ranges::sort(candidates, {}, &Candidate::colour);

    while (std::ssize(m_colours) < std::min<std::ptrdiff_t>(mostColours, std::ssize(candidates))) {
        m_colours.push_back(
            std::ranges::max(candidates, {}, [](const Candidate& each) { return each.weight * each.gap; }).colour);
        for (Candidate& each : candidates)
            each.gap = std::min(each.gap, colourGap(each.colour, m_colours.back()));
    }
}

std::vector<std::uint8_t> Palette::indicesOf(const QImage& picture)
{
    const std::span<const QRgb> pixels = pixelsOf(picture);
    std::vector<std::uint8_t> indices(pixels.size());
    for (std::size_t at = 0; at < pixels.size(); ++at) {
        if (at > 0 && pixels[at] == pixels[at - 1]) {
            indices[at] = indices[at - 1];
            continue;
        }
        const auto [known, isNew] = m_nearest.try_emplace(pixels[at]);
        if (isNew) {
            known->second =
                std::ranges::min_element(m_colours, {}, [&](QRgb each) { return colourGap(each, pixels[at]); })
                - m_colours.begin();
        }
        indices[at] = known->second;
    }
    return indices;
}

} // namespace tafla::publish
