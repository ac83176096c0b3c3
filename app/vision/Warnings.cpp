#include "vision/Warnings.h"

#include "base/Text.h"
#include "vision/Median.h"
#include "vision/TopView.h"

#include <opencv2/imgproc.hpp>

namespace tafla::vision {
namespace {

using Kind = Warning::Kind;

/// A distance between descriptions. A change of light moves a cell about this far.
constexpr float tooAlike = 7;
/// Of the weakest of red, green and blue: glare is at least this white, and this much whiter than its look usually is.
constexpr int glareLevel = 215;
constexpr int glareExcess = 60;
/// In a dim picture nothing is that white, and glare need only be this much above the picture's bright parts.
constexpr int dimGlareExcess = 25;
/// Of a cell's middle.
constexpr double glareShare = 0.3;
/// Blurring a sharp picture by a tenth of a cell flattens its edges by more than this factor.
constexpr double leastSharpness = 1.5;
constexpr int darkLevel = 45;
constexpr int smallCellPixels = 10;

template <typename Number>
Number quantile(std::vector<Number> values, double share)
{
    const auto at = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, at);
    return *at;
}

Message someNames(const board::Board& board, const std::vector<board::Site>& sites)
{
    constexpr std::size_t mostNamed = 4;
    std::vector<std::string> names;
    for (const board::Site site : std::span(sites).first(std::min(sites.size(), mostNamed)))
        names.push_back(base::excerpt(board[site].name));
    if (sites.size() <= mostNamed)
        return Message::verbatim(base::joined(names));
    return Message("vision", "%1 and %2 more").with(base::joined(names), sites.size() - mostNamed);
}

/// How far the typical example of one look is from the nearest of another. None if either has not been seen.
std::optional<float> gapBetween(const std::vector<Description>& ones, const std::vector<Description>& others)
{
    constexpr std::size_t enough = 40;
    if (ones.empty() || others.empty())
        return std::nullopt;
    std::vector<float> gaps;
    for (std::size_t one = 0; one < ones.size(); one += 1 + ones.size() / enough) {
        float gap = std::numeric_limits<float>::max();
        for (const Description& other : others)
            gap = std::min(gap, distance(ones[one], other));
        gaps.push_back(gap);
    }
    return median(gaps);
}

void checkLooks(const device::Setup& setup, const Calibration& calibration, std::vector<Warning>& warnings)
{
    std::vector<std::vector<Description>> seen(setup.looks.size());
    for (const Example& example : calibration.examples) {
        const auto look = std::ranges::find(setup.looks, example.look, &device::LookInfo::id);
        if (look != setup.looks.end() && !example.guessed)
            seen[look - setup.looks.begin()].push_back(example.description);
    }
    for (std::size_t second = 1; second < seen.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            const std::optional<float> gap = gapBetween(seen[first], seen[second]);
            if (!gap || std::min(*gap, *gapBetween(seen[second], seen[first])) >= tooAlike)
                continue;
            const std::string name = base::excerpt(setup.looks[second].name);
            warnings.push_back(
                {Kind::Alike,
                 first == device::emptyLook
                     ? Message("vision", "\"%1\" looks too much like an empty cell. Check the samples, add light, or "
                                         "use pieces that stand out from the board and from what is behind it.")
                           .with(name)
                     : Message("vision", "\"%1\" and \"%2\" look too alike. Check the samples, use white light, or "
                                         "choose pieces that differ more.")
                           .with(base::excerpt(setup.looks[first].name), name)});
        }
    }
}

/// The weakest channel of each pixel in the middle of a cell.
std::vector<int> whitenessAt(const TopView& view, board::Point centre)
{
    constexpr int radius = TopView::cellPixels * 5 / 16;
    const QPoint at = view.pixelAt(centre);
    std::vector<int> levels;
    for (int y = at.y() - radius; y < at.y() + radius; ++y) {
        for (int x = at.x() - radius; x < at.x() + radius; ++x) {
            const uchar* rgba = view.image.constScanLine(y) + 4 * x;
            levels.push_back(rgba[3] == 0 ? 0 : std::min({rgba[0], rgba[1], rgba[2]}));
        }
    }
    return levels;
}

cv::Mat boardColours(const TopView& view)
{
    constexpr int rim = TopView::cellPixels / 2;
    const cv::Mat all(view.image.height(), view.image.width(), CV_8UC4, const_cast<uchar*>(view.image.constBits()));
    cv::Mat colours;
    cv::cvtColor(all(cv::Rect(rim, rim, all.cols - 2 * rim, all.rows - 2 * rim)), colours, cv::COLOR_RGBA2RGB);
    return colours;
}

int brightLevelOf(const cv::Mat& colours)
{
    return quantile(std::vector<uchar>(colours.datastart, colours.dataend), 0.95);
}

/// White pieces and white squares are no glare, so each cell is compared with the others of its look.
std::vector<board::Site> glaringCells(const board::Board& board, const TopView& view, const device::Reading& reading)
{
    std::map<device::Look, std::vector<std::pair<board::Site, int>>> byLook;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (const board::Site site(cell); reading.sites[cell].sensed()) {
            byLook[reading.sites[cell].likeliest()].emplace_back(
                site, quantile(whitenessAt(view, board[site].centre), 1 - glareShare));
        }
    }
    const int leastGlare = std::min(glareLevel, brightLevelOf(boardColours(view)) + dimGlareExcess);
    std::vector<board::Site> glaring;
    for (const auto& [look, cells] : byLook) {
        std::vector<int> levels(cells.size());
        std::ranges::transform(cells, levels.begin(), [](const auto& cell) { return cell.second; });
        const int limit = std::max(leastGlare, quantile(levels, 0.7) + glareExcess);
        for (const auto& [site, level] : cells) {
            if (level >= limit)
                glaring.push_back(site);
        }
    }
    std::ranges::sort(glaring);
    return glaring;
}

/// Of the strongest edges.
float steepnessOf(const cv::Mat& colours)
{
    const cv::Rect part(0, 0, colours.cols - 1, colours.rows - 1);
    const cv::Mat across = colours(part + cv::Point(1, 0)) - colours(part);
    const cv::Mat down = colours(part + cv::Point(0, 1)) - colours(part);
    cv::Mat squares;
    cv::transform(across.mul(across) + down.mul(down), squares, cv::Matx13f(1, 1, 1));
    return std::sqrt(quantile(std::vector<float>(squares.begin<float>(), squares.end<float>()), 0.97));
}

void checkLight(const TopView& view, std::vector<Warning>& warnings)
{
    cv::Mat colours = boardColours(view);
    if (brightLevelOf(colours) < darkLevel) {
        warnings.push_back({Kind::Dark, Message("vision", "The picture is very dark. Add light, and lock the exposure "
                                                          "again afterwards.")});
        return;
    }
    colours.convertTo(colours, CV_32F);
    cv::Mat softened;
    cv::GaussianBlur(colours, softened, {}, TopView::cellPixels / 10.);
    if (steepnessOf(colours) < leastSharpness * steepnessOf(softened)) {
        warnings.push_back({Kind::Blur, Message("vision", "The picture is blurred. Focus the camera, clean its lens, "
                                                          "and steady its stand.")});
    }
}

void checkFraming(const board::Board& board, const device::Reading& reading, std::vector<Warning>& warnings)
{
    const Perspective fromBoard(reading.picture->fromBoard);
    double narrowest = std::numeric_limits<double>::max();
    for (const board::Point anchor : board.anchors()) {
        for (const board::Point step : {board::Point{board.pitch() / 2, 0}, {0, board.pitch() / 2}})
            narrowest = std::min(narrowest, distance(fromBoard(anchor - step), fromBoard(anchor + step)));
    }
    if (narrowest < smallCellPixels) {
        warnings.push_back({Kind::Small, Message("vision", "Some cells are only %1 pixels wide. Bring the camera "
                                                           "closer, or point it more squarely at the board.")
                                             .with(static_cast<int>(narrowest))});
    }
    std::vector<board::Site> unseen;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (!reading.sites[cell].sensed())
            unseen.emplace_back(cell);
    }
    if (!unseen.empty()) {
        warnings.push_back(
            {Kind::Unseen,
             Message("vision", "The picture does not show %1. Move the camera back.").with(someNames(board, unseen)),
             unseen});
    }
}

} // namespace

std::string_view nameOf(Kind kind)
{
    constexpr std::array names{"alike", "glare", "blur", "dark", "small", "unseen"};
    return names[static_cast<std::size_t>(kind)];
}

std::vector<Warning> warningsAbout(const device::Setup& setup, const Calibration& calibration,
                                   const device::Reading& reading)
{
    std::vector<Warning> warnings;
    checkLooks(setup, calibration, warnings);
    if (!reading.picture)
        return warnings;
    const board::Board& board = *setup.board;
    if (const Result<TopView> view =
            TopView::of(board, reading.picture->frame, Perspective(reading.picture->fromBoard))) {
        if (const std::vector<board::Site> glaring = glaringCells(board, *view, reading); !glaring.empty()) {
            const bool seeThrough = setup.appearance->style == board::BoardStyle::Frame;
            Message advice = seeThrough ? Message("vision", "There is glare on %1. Move the lamp or the camera aside, "
                                                            "or stand a plain card behind the frame.")
                                        : Message("vision", "There is glare on %1. Move the lamp or the camera aside, "
                                                            "or soften the light.");
            warnings.push_back({Kind::Glare, std::move(advice).with(someNames(board, glaring)), glaring});
        }
        checkLight(*view, warnings);
    }
    checkFraming(board, reading, warnings);
    return warnings;
}

} // namespace tafla::vision
