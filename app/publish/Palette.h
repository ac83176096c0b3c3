// Chooses a few colours for drawn pictures, such that every plain area keeps its own colour exactly.
#pragma once

#include <QImage>

#include <unordered_map>
#include <vector>

namespace tafla::publish {

/// By colour, how many pixels have it.
using ColourCounts = std::unordered_map<QRgb, int>;

/// The picture must have 32 bits a pixel.
void countColours(const QImage& picture, ColourCounts& counts);

class Palette {
public:
    Palette(const ColourCounts& counts, int mostColours);

    const std::vector<QRgb>& colours() const { return m_colours; }
    /// The nearest colour for each pixel, row by row. There is no dithering, which would speckle and not compress.
    std::vector<std::uint8_t> indicesOf(const QImage& picture);

private:
    std::vector<QRgb> m_colours;
    std::unordered_map<QRgb, std::uint8_t> m_nearest;
};

} // namespace tafla::publish
