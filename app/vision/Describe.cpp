#include "vision/Describe.h"

#include "vision/Median.h"

namespace tafla::vision {
namespace {

// Lightness counts for less than hue, since shadows change it. The darkest quarter counts for more than the medians,
// since glare spares it.
constexpr Lab medianWeights{0.3F, 0.5F, 0.5F};
constexpr Lab darkestWeights{0.5F, 1, 1};
constexpr float roundnessWeight = 80;
constexpr float strokeWeight = 20;

// Squared gradients of lightness, at which an edge counts half.
constexpr float faintRim = 1;
constexpr float faintStroke = 25;
/// How many pixels a ring reaches to either side.
constexpr double ringReach = 1.2;

/// sRGB to CIELAB. OpenCV's conversion spends a tenth of a second on its tables, which every command would wait for.
class LabTables {
public:
    LabTables()
    {
        for (int level = 0; level < 256; ++level) {
            const double value = level / 255.;
            m_linear[level] =
                static_cast<float>(value < 0.04045 ? value / 12.92 : std::pow((value + .055) / 1.055, 2.4));
        }
        for (int step = 0; step <= steps; ++step) {
            const double value = 1. * step / steps;
            m_root[step] = static_cast<float>(value > 0.008856 ? std::cbrt(value) : 7.787 * value + 16. / 116);
        }
    }

    Lab operator()(const uchar* rgb) const
    {
        const auto mix = [&](float red, float green, float blue) {
            const float sum = red * m_linear[rgb[0]] + green * m_linear[rgb[1]] + blue * m_linear[rgb[2]];
            return m_root[static_cast<int>(sum * steps)];
        };
        const float x = mix(0.4339F, 0.3762F, 0.1899F);
        const float y = mix(0.2126F, 0.7152F, 0.0722F);
        const float z = mix(0.0178F, 0.1095F, 0.8727F);
        return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
    }

private:
    static constexpr int steps = 8192;
    std::array<float, 256> m_linear{};
    std::array<float, steps + 1> m_root{};
};

/// Pixels as offsets from the one at a cell's centre.
using Region = std::vector<int>;

struct Tap {
    int offset = 0;
    float weight = 0;
};

class Describer {
public:
    Describer(const QImage& view, board::CellShape shape);

    /// Goes on to another view of the same width, which it borrows.
    void load(const QImage& view);
    std::optional<Description> describe(QPoint at);

private:
    /// Calls `visit(offset, x, y)` for the pixels of a cell and just around it, with x and y in cells.
    void forEachPixel(int reach, const auto& visit) const;
    Region between(double inner, double outer) const;
    std::vector<Tap> ringOf(double radius) const;
    void measureEdges();

    bool seen(int pixel) const { return m_rgba[4 * pixel + 3] != 0; }
    std::optional<Lab> medianOf(int centre, const Region& region);
    Lab darkestQuarter(int centre);
    float roundness(int centre) const;
    float strokes(int centre, const Region& region) const;

    int m_width;
    const uchar* m_rgba = nullptr;
    std::vector<Lab> m_lab;
    std::vector<float> m_slant; ///< sin 2θ of the gradient: zero on a grid's lines, and strongest on a piece's rim.
    std::vector<float> m_edge;
    Region m_centre = between(0, 0.17);
    Region m_ring = between(0.2, 0.36);
    Region m_disc = between(0, 0.3);
    Region m_face = between(0, 0.36);
    Region m_corners;
    std::array<std::vector<Tap>, 4> m_rims{ringOf(0.25), ringOf(0.33), ringOf(0.41), ringOf(0.5)};
    std::vector<float> m_values;
    std::vector<std::pair<uchar, int>> m_byDarkness;
};

Describer::Describer(const QImage& view, board::CellShape shape) : m_width(view.width())
{
    // Only squares have room in their corners. Elsewhere the neighbours' pieces come that close.
    m_corners = shape == board::CellShape::Square ? between(0.55, 1) : between(0.49, 0.57);
    load(view);
}

void Describer::load(const QImage& view)
{
    m_rgba = view.constBits();
    m_lab.resize(static_cast<std::size_t>(m_width) * view.height());
    for (std::size_t pixel = 0; pixel < m_lab.size(); ++pixel)
        m_lab[pixel] = labOf(m_rgba + 4 * pixel);
    measureEdges();
}

void Describer::forEachPixel(int reach, const auto& visit) const
{
    for (int y = -reach; y < reach; ++y) {
        for (int x = -reach; x < reach; ++x)
            visit(y * m_width + x, (x + 0.5) / TopView::cellPixels, (y + 0.5) / TopView::cellPixels);
    }
}

Region Describer::between(double inner, double outer) const
{
    Region region;
    forEachPixel(TopView::cellPixels / 2, [&](int offset, double x, double y) {
        if (const double radius = std::hypot(x, y); radius >= inner && radius < outer)
            region.push_back(offset);
    });
    return region;
}

std::vector<Tap> Describer::ringOf(double radius) const
{
    std::vector<Tap> taps;
    float total = 0;
    forEachPixel(TopView::cellPixels / 2 + 2, [&](int offset, double x, double y) {
        const double nearness = 1 - std::abs(std::hypot(x, y) - radius) * TopView::cellPixels / ringReach;
        if (nearness > 0) {
            taps.push_back({offset, static_cast<float>(nearness * 2 * x * y / (x * x + y * y))});
            total += std::abs(taps.back().weight);
        }
    });
    for (Tap& tap : taps)
        tap.weight /= total;
    return taps;
}

void Describer::measureEdges()
{
    m_slant.resize(m_lab.size());
    m_edge.resize(m_lab.size());
    for (int pixel = m_width; pixel + m_width < std::ssize(m_lab); ++pixel) {
        const float across = (m_lab[pixel + 1][0] - m_lab[pixel - 1][0]) / 2;
        const float down = (m_lab[pixel + m_width][0] - m_lab[pixel - m_width][0]) / 2;
        const float strength = across * across + down * down;
        m_slant[pixel] = seen(pixel) ? 2 * across * down / (strength + faintRim) : 0;
        m_edge[pixel] = seen(pixel) ? strength / (strength + faintStroke) : 0;
    }
}

std::optional<Lab> Describer::medianOf(int centre, const Region& region)
{
    Lab result{};
    for (int channel = 0; channel < 3; ++channel) {
        m_values.clear();
        for (const int offset : region) {
            if (seen(centre + offset))
                m_values.push_back(m_lab[centre + offset][channel]);
        }
        if (m_values.empty())
            return std::nullopt;
        result[channel] = median(m_values);
    }
    return result;
}

/// Glare adds white, so the pixels whose weakest channel is lowest show the truest colour.
Lab Describer::darkestQuarter(int centre)
{
    m_byDarkness.clear();
    for (const int offset : m_face) {
        const uchar* rgb = m_rgba + 4 * (centre + offset);
        if (seen(centre + offset))
            m_byDarkness.emplace_back(std::min({rgb[0], rgb[1], rgb[2]}), centre + offset);
    }
    const auto count = (std::ssize(m_byDarkness) + 3) / 4;
    std::ranges::nth_element(m_byDarkness, m_byDarkness.begin() + count - 1);
    Lab mean{};
    for (const auto& [darkness, pixel] : std::span(m_byDarkness).first(count)) {
        for (int channel = 0; channel < 3; ++channel)
            mean[channel] += m_lab[pixel][channel] / static_cast<float>(count);
    }
    return mean;
}

/// How well a circle's rim fits anywhere near the centre. It finds a dark piece on a dark square.
float Describer::roundness(int centre) const
{
    float best = 0;
    for (const std::vector<Tap>& rim : m_rims) {
        for (const int down : {-3, -1, 1, 3}) {
            std::array<float, 8> fits{}; // Side by side, from three pixels to the left.
            for (const Tap& tap : rim) {
                const float* slant = &m_slant[centre + down * m_width - 3 + tap.offset];
                for (int across = 0; across < 8; ++across)
                    fits[across] += tap.weight * slant[across];
            }
            best = std::max(best, *std::max_element(fits.begin(), fits.end() - 1));
        }
    }
    return best;
}

/// The share of a region that has edges in it. It finds a thin pen mark, which moves no median.
float Describer::strokes(int centre, const Region& region) const
{
    float sum = 0;
    for (const int offset : region)
        sum += m_edge[centre + offset];
    return sum / static_cast<float>(region.size());
}

std::optional<Description> Describer::describe(QPoint at)
{
    const int pixel = at.y() * m_width + at.x();
    const std::optional<Lab> disc = medianOf(pixel, m_disc);
    if (!disc)
        return std::nullopt;
    const Lab centre = medianOf(pixel, m_centre).value_or(*disc);
    const Lab ring = medianOf(pixel, m_ring).value_or(*disc);
    const Lab darkest = darkestQuarter(pixel);

    Description result{.surround = medianOf(pixel, m_corners).value_or(*disc)};
    for (int channel = 0; channel < 3; ++channel) {
        const float weight = medianWeights[channel];
        result.traits[Description::Centre + channel] = weight * centre[channel];
        result.traits[Description::Ring + channel] = weight * ring[channel];
        result.traits[Description::Contrast + channel] = weight * ((*disc)[channel] - result.surround[channel]);
        result.traits[Description::Darkest + channel] = darkestWeights[channel] * darkest[channel];
    }
    result.traits[Description::Roundness] = roundnessWeight * roundness(pixel);
    result.traits[Description::Strokes] = strokeWeight * strokes(pixel, m_centre);
    result.traits[Description::Strokes + 1] = strokeWeight * strokes(pixel, m_ring);
    return result;
}

} // namespace

Descriptions describeCells(const board::Board& board, const TopView& view)
{
    Describer describer(view.image, board.shape());
    Descriptions result;
    result.reserve(board.cellCount());
    for (int cell = 0; cell < board.cellCount(); ++cell)
        result.push_back(describer.describe(view.pixelAt(board[board::Site(cell)].centre)));
    return result;
}

struct CellDescriber::Private {
    const board::Board& board;
    TopView whole; ///< Only for where its pixels lie.
    TopView part{QImage(2 * TopView::cellPixels, 2 * TopView::cellPixels, QImage::Format_RGBA8888), {}, whole.scale};
    std::optional<Describer> describer;
};

CellDescriber::CellDescriber(const board::Board& board)
    : m_private(std::make_unique<Private>(board, TopView::blank(board).value_or(TopView())))
{
}

CellDescriber::~CellDescriber() = default;

std::optional<Description> CellDescriber::describe(const device::Frame& frame, const Perspective& fromBoard, int cell,
                                                   const Rgb& light)
{
    auto& [board, whole, part, describer] = *m_private;
    const QPoint middle(TopView::cellPixels, TopView::cellPixels);
    const QPoint corner = whole.pixelAt(board[board::Site(cell)].centre) - middle;
    part.origin = whole.origin + board::Point{1. * corner.x(), 1. * corner.y()} * (1 / whole.scale);
    if (!part.fill(frame, fromBoard))
        return {};
    uchar* bytes = part.image.bits();
    for (qsizetype pixel = 0; pixel < part.image.sizeInBytes(); pixel += 4) {
        for (int channel = 0; channel < 3; ++channel)
            bytes[pixel + channel] = relit(bytes[pixel + channel], light[channel]);
    }
    if (describer)
        describer->load(part.image);
    else
        describer.emplace(part.image, board.shape());
    return describer->describe(middle);
}

Lab labOf(const std::uint8_t* rgb)
{
    static const LabTables toLab;
    return toLab(rgb);
}

Lab centreColour(const Description& cell)
{
    Lab colour{};
    for (int channel = 0; channel < 3; ++channel)
        colour[channel] = cell.traits[Description::Centre + channel] / medianWeights[channel];
    return colour;
}

Description recoloured(Description cell, const Lab& change, bool wholeCell)
{
    for (int channel = 0; channel < 3; ++channel) {
        const float weighted = medianWeights[channel] * change[channel];
        cell.traits[Description::Centre + channel] += weighted;
        cell.traits[Description::Ring + channel] += weighted;
        cell.traits[Description::Contrast + channel] += wholeCell ? 0 : weighted;
        cell.traits[Description::Darkest + channel] += darkestWeights[channel] * change[channel];
        cell.surround[channel] += wholeCell ? change[channel] : 0;
    }
    return cell;
}

} // namespace tafla::vision
