#include "vision/Colours.h"

#include "vision/Median.h"
#include "vision/Perspective.h"

namespace tafla::vision {
namespace {

using Triple = std::array<double, 3>;

/// Between linear sRGB and XYZ, relative to the white of D65.
constexpr std::array<Triple, 3> rgbToXyz{
    {{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0178, 0.1095, 0.8727}}};
constexpr std::array<Triple, 3> xyzToRgb{
    {{3.08011, -1.53707, -0.54304}, {-0.92094, 1.87580, 0.04514}, {0.05273, -0.20401, 1.15128}}};

Triple mixed(const std::array<Triple, 3>& matrix, const Triple& values)
{
    Triple result{};
    for (int row = 0; row < 3; ++row)
        result[row] = matrix[row][0] * values[0] + matrix[row][1] * values[1] + matrix[row][2] * values[2];
    return result;
}

std::optional<board::Colour> colourAround(const device::Frame& frame, const Perspective& fromBoard, board::Point centre,
                                          double radius)
{
    constexpr int steps = 2;
    std::array<std::vector<float>, 3> levels;
    for (int down = -steps; down <= steps; ++down) {
        for (int across = -steps; across <= steps; ++across) {
            const board::Point at = fromBoard(centre + board::Point{1. * across, 1. * down} * (radius / steps));
            if (!(at.x >= 0 && at.y >= 0 && at.x < frame.width && at.y < frame.height))
                continue;
            const std::uint8_t* rgb =
                frame.pixels.get() + static_cast<std::ptrdiff_t>(at.y) * frame.stride + 3 * static_cast<int>(at.x);
            for (int channel = 0; channel < 3; ++channel)
                levels[channel].push_back(rgb[channel]);
        }
    }
    if (levels[0].empty())
        return std::nullopt;
    const auto middle = [&](int channel) { return static_cast<std::uint8_t>(median(levels[channel])); };
    return board::Colour{middle(0), middle(1), middle(2)};
}

} // namespace

Lab labOf(board::Colour colour)
{
    Triple linear{colour.red / 255., colour.green / 255., colour.blue / 255.};
    for (double& level : linear)
        level = level < 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    Triple roots = mixed(rgbToXyz, linear);
    for (double& part : roots)
        part = part > 0.008856 ? std::cbrt(part) : 7.787 * part + 16. / 116;
    return {static_cast<float>(116 * roots[1] - 16), static_cast<float>(500 * (roots[0] - roots[1])),
            static_cast<float>(200 * (roots[1] - roots[2]))};
}

board::Colour colourOfLab(const Lab& lab)
{
    const double y = (lab[0] + 16.) / 116;
    Triple xyz{y + lab[1] / 500., y, y - lab[2] / 200.};
    for (double& part : xyz)
        part = part > 0.206893 ? part * part * part : (part - 16. / 116) / 7.787;
    const Triple linear = mixed(xyzToRgb, xyz);
    const auto levelOf = [&](int channel) {
        const double value = std::clamp(linear[channel], 0., 1.);
        const double level = value < 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
        return static_cast<std::uint8_t>(std::lround(255 * level));
    };
    return {levelOf(0), levelOf(1), levelOf(2)};
}

std::vector<std::optional<board::Colour>> siteColours(const board::Board& board, const device::Picture& picture)
{
    std::vector<std::optional<board::Colour>> colours(board.siteCount());
    for (int index = 0; index < board.siteCount(); ++index) {
        const board::SiteInfo& site = board[board::Site(index)];
        const double radius = (site.kind == board::SiteKind::Cell ? 0.12 : 0.03) * board.pitch();
        if (site.kind != board::SiteKind::OffBoard)
            colours[index] = colourAround(picture.frame, Perspective(picture.fromBoard), site.centre, radius);
    }
    return colours;
}

} // namespace tafla::vision
