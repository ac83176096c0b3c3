#include "vision/Landmark.h"

#include <QPolygonF>

#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>

namespace tafla::vision {
namespace {

using board::Point;

constexpr int tilePixels = 28;
constexpr int tilesAcross = 6;
constexpr double leastTileFit = 0.6;
constexpr std::size_t leastTiles = 6;
/// The correlation of the whole, from which on a board counts as recognised.
constexpr double leastLikeness = 0.35;
/// A grid also fits one cell further on, so a board is not moved for less gain than this.
constexpr double worthMoving = 0.04;

Perspective shiftBy(double x, double y)
{
    return Perspective({1, 0, x, 0, 1, y, 0, 0, 1});
}

Perspective zoomBy(double factor)
{
    return Perspective({factor, 0, 0, 0, factor, 0, 0, 0, 1});
}

/// Where a landmark's pixels lie on the board.
struct Sheet {
    explicit Sheet(const board::Board& board)
    {
        QPolygonF centres;
        for (int cell = 0; cell < board.cellCount(); ++cell)
            centres << QPointF(board[board::Site(cell)].centre.x, board[board::Site(cell)].centre.y);
        const double rim = 1.1 * board.pitch();
        const QRectF box = centres.boundingRect().adjusted(-rim, -rim, rim, rim);
        const double scale = landmarkPixels / std::max(box.width(), box.height());
        size = {std::max(cvRound(box.width() * scale), 2), std::max(cvRound(box.height() * scale), 2)};
        cellPixels = board.pitch() * scale;
        toBoard = zoomBy(1 / scale).then(shiftBy(box.left(), box.top()));
        for (const QPointF centre : centres)
            cells.emplace_back(cvRound((centre.x() - box.left()) * scale), cvRound((centre.y() - box.top()) * scale));
    }

    /// Leaves out the table beside a board that is no rectangle, since that need not move with it.
    cv::Mat mask() const
    {
        std::vector<cv::Point> hull;
        cv::convexHull(cells, hull);
        cv::Mat inside = cv::Mat::zeros(size, CV_8U);
        cv::fillConvexPoly(inside, hull, 255);
        // A board of a few large cells ends soon after them.
        const double rim = std::min(1.1 * cellPixels, 0.5 * cellPixels + landmarkPixels / 16.);
        cv::polylines(inside, hull, true, 255, std::max(cvRound(2 * rim), 1));
        return inside;
    }

    cv::Size size;
    double cellPixels = 0;
    Perspective toBoard;
    std::vector<cv::Point> cells;
};

/// A frame in grey, blurred to about a landmark's resolution.
class GreyFrame {
public:
    GreyFrame(const device::Frame& frame, const Perspective& sheetToFrame, cv::Size sheet)
    {
        const Point middle{sheet.width / 2., sheet.height / 2.};
        const double shrinkage = std::min(distance(sheetToFrame(middle), sheetToFrame(middle + Point{1, 0})),
                                          distance(sheetToFrame(middle), sheetToFrame(middle + Point{0, 1})));
        m_thinning = std::clamp(cvFloor(shrinkage), 1, std::min(frame.width, frame.height));
        const cv::Mat all(frame.height / m_thinning * m_thinning, frame.width / m_thinning * m_thinning, CV_8UC3,
                          const_cast<std::uint8_t*>(frame.pixels.get()), frame.stride);
        cv::Mat grey;
        cv::cvtColor(all, grey, cv::COLOR_RGB2GRAY);
        cv::resize(grey, m_grey, grey.size() / m_thinning, 0, 0, cv::INTER_AREA);
        cv::GaussianBlur(m_grey, m_grey, {3, 3}, 0);
    }

    cv::Mat cut(const Perspective& toFrame, cv::Size size) const
    {
        // OpenCV puts a pixel's centre on whole numbers, where Tafla puts its corner.
        const Perspective map = shiftBy(0.5, 0.5).then(toFrame).then(zoomBy(1. / m_thinning)).then(shiftBy(-0.5, -0.5));
        cv::Mat result;
        cv::warpPerspective(m_grey, result, cv::Matx33d(map.matrix().data()), size,
                            cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
        return result;
    }

private:
    cv::Mat m_grey;
    int m_thinning = 1;
};

/// Local contrast, limited so that a few new pieces or a lamp's reflection cannot outweigh the rest.
cv::Mat detailOf(const cv::Mat& grey)
{
    cv::Mat fine;
    cv::Mat coarse;
    grey.convertTo(fine, CV_32F);
    cv::blur(fine, coarse, {9, 9});
    const cv::Mat contrast = (fine - coarse) / (coarse + 20);
    return cv::min(cv::max(contrast, -0.15), 0.15);
}

cv::Mat halved(const cv::Mat& image)
{
    cv::Mat half;
    cv::resize(image, half, image.size() / 2, 0, 0, cv::INTER_AREA);
    return half;
}

/// Where a parabola through a peak and its neighbours has its top.
float peakOffset(float before, float peak, float after)
{
    const float bend = before - 2 * peak + after;
    return bend < 0 ? (before - after) / (2 * bend) : 0;
}

/// Its perspectives lead from the landmark's pixels to the frame's.
class LandmarkSearch {
public:
    LandmarkSearch(const Sheet& sheet, const QImage& landmark, const GreyFrame& frame)
        : m_sheet(sheet), m_frame(frame), m_mask(sheet.mask())
    {
        const cv::Mat grey(sheet.size, CV_8U, const_cast<uchar*>(landmark.constBits()), landmark.bytesPerLine());
        m_detail = detailOf(grey);
        m_masked = cv::Mat::zeros(sheet.size, CV_32F);
        m_detail.copyTo(m_masked, m_mask);
    }

    double likeness(const Perspective& pose) const
    {
        const cv::Mat seen = detailOf(m_frame.cut(pose, m_sheet.size));
        return m_masked.dot(seen) / (cv::norm(m_masked) * cv::norm(seen, cv::NORM_L2, m_mask) + 1e-6);
    }

    /// Finds each tile of the landmark near its place, and fits a perspective to those that agree.
    std::optional<Perspective> refine(const Perspective& pose) const
    {
        const int reach = std::clamp(cvRound(0.45 * m_sheet.cellPixels), 2, 8);
        const int side = std::min({tilePixels, m_sheet.size.width, m_sheet.size.height});
        const cv::Mat seen =
            detailOf(m_frame.cut(shiftBy(-reach, -reach).then(pose), m_sheet.size + cv::Size(2 * reach, 2 * reach)));
        std::vector<cv::Point2f> from;
        std::vector<cv::Point2f> to;
        for (int tile = 0; tile < tilesAcross * tilesAcross; ++tile) {
            const cv::Rect box(tile % tilesAcross * (m_sheet.size.width - side) / (tilesAcross - 1),
                               tile / tilesAcross * (m_sheet.size.height - side) / (tilesAcross - 1), side, side);
            const cv::Point middle = (box.tl() + box.br()) / 2;
            if (m_mask.at<uchar>(middle) == 0)
                continue;
            if (const auto shift = findTile(m_detail(box), seen(box + cv::Size(2 * reach, 2 * reach)))) {
                from.emplace_back(middle);
                to.push_back(from.back() + *shift);
            }
        }
        if (from.size() < leastTiles)
            return {};
        cv::Mat agreeing;
        const cv::Mat map = cv::findHomography(from, to, cv::RANSAC, 0.9, agreeing, 200);
        if (map.empty() || std::cmp_less(cv::countNonZero(agreeing), std::max(leastTiles, from.size() / 2)))
            return {};
        Perspective::Matrix matrix{};
        std::copy_n(map.ptr<double>(), matrix.size(), matrix.begin());
        return Perspective(matrix).then(pose);
    }

    /// The best places for the whole landmark, at half its resolution, turned this way and that.
    std::vector<Perspective> roughPoses(const Perspective& pose, double zoom) const
    {
        constexpr int reach = landmarkPixels / 3;
        constexpr int turnsEachWay = 8;
        constexpr double turn = 2.5 * CV_PI / 180;
        constexpr std::size_t mostPoses = 3;
        const cv::Mat pattern = halved(m_masked);
        const Point middle{m_sheet.size.width / 2., m_sheet.size.height / 2.};
        std::vector<std::pair<double, Perspective>> found;
        for (int step = -turnsEachWay; step <= turnsEachWay; ++step) {
            const double cos = zoom * std::cos(step * turn);
            const double sin = zoom * std::sin(step * turn);
            const Perspective wide = shiftBy(-reach - middle.x, -reach - middle.y)
                                         .then(Perspective({cos, -sin, middle.x, sin, cos, middle.y, 0, 0, 1}))
                                         .then(pose);
            cv::Mat fits;
            cv::matchTemplate(halved(detailOf(m_frame.cut(wide, m_sheet.size + cv::Size(2 * reach, 2 * reach)))),
                              pattern, fits, cv::TM_CCORR);
            double best = 0;
            cv::Point at;
            cv::minMaxLoc(fits, nullptr, &best, nullptr, &at);
            found.emplace_back(best, shiftBy(2 * at.x, 2 * at.y).then(wide));
        }
        std::ranges::sort(found, std::greater(), [](const auto& one) { return one.first; });
        std::vector<Perspective> poses;
        poses.reserve(mostPoses);
        for (std::size_t index = 0; index < mostPoses; ++index)
            poses.push_back(found[index].second);
        return poses;
    }

private:
    /// How far from the middle of `around` the tile lies.
    static std::optional<cv::Point2f> findTile(const cv::Mat& tile, const cv::Mat& around)
    {
        cv::Mat fits;
        cv::matchTemplate(around, tile, fits, cv::TM_CCOEFF_NORMED);
        double best = 0;
        cv::Point at;
        cv::minMaxLoc(fits, nullptr, &best, nullptr, &at);
        if (best < leastTileFit || at.x == 0 || at.y == 0 || at.x == fits.cols - 1 || at.y == fits.rows - 1)
            return {};
        const auto fit = [&](int across, int down) { return fits.at<float>(at.y + down, at.x + across); };
        const cv::Point whole = at - cv::Point(fits.cols / 2, fits.rows / 2);
        return cv::Point2f(whole)
               + cv::Point2f(peakOffset(fit(-1, 0), fit(0, 0), fit(1, 0)),
                             peakOffset(fit(0, -1), fit(0, 0), fit(0, 1)));
    }

    const Sheet& m_sheet;
    const GreyFrame& m_frame;
    cv::Mat m_mask;
    cv::Mat m_detail;
    cv::Mat m_masked;
};

std::optional<Perspective> bestPose(const LandmarkSearch& search, const Perspective& was, Search reach)
{
    std::optional<Perspective> best;
    double toBeat = leastLikeness;
    const auto offer = [&](std::optional<Perspective> pose, int rounds, double bonus) {
        for (int round = 0; round < rounds && pose; ++round)
            pose = search.refine(*pose);
        if (const double likeness = pose ? search.likeness(*pose) + bonus : 0; likeness > toBeat) {
            toBeat = likeness;
            best = pose;
        }
    };
    offer(was, 1, worthMoving);
    for (const double zoom : {1., 0.95, 1.05, 0.9, 1.1}) {
        if (reach == Search::Near || (zoom != 1 && best))
            break;
        for (const Perspective& rough : search.roughPoses(was, zoom))
            offer(rough, 2, 0);
    }
    return best;
}

} // namespace

QImage landmarkOf(const board::Board& board, const device::Frame& frame, const Perspective& fromBoard)
{
    try {
        const Sheet sheet(board);
        const Perspective toFrame = sheet.toBoard.then(fromBoard);
        const cv::Mat grey = GreyFrame(frame, toFrame, sheet.size).cut(toFrame, sheet.size);
        return QImage(grey.data, grey.cols, grey.rows, static_cast<qsizetype>(grey.step), QImage::Format_Grayscale8)
            .copy();
    } catch (const std::exception&) {
        return {};
    }
}

std::optional<Perspective> findLandmark(const board::Board& board, const QImage& landmark, const device::Frame& frame,
                                        const Perspective& was, Search search)
{
    const Sheet sheet(board);
    if (landmark.format() != QImage::Format_Grayscale8 || landmark.size() != QSize(sheet.size.width, sheet.size.height))
        return {};
    try {
        const Perspective toFrame = sheet.toBoard.then(was);
        const GreyFrame grey(frame, toFrame, sheet.size);
        const std::optional<Perspective> pose = bestPose(LandmarkSearch(sheet, landmark, grey), toFrame, search);
        return pose ? std::optional(sheet.toBoard.inverse().then(*pose)) : std::nullopt;
    } catch (const std::exception&) {
        return {};
    }
}

double displacement(const board::Board& board, const Perspective& a, const Perspective& b)
{
    double most = 0;
    for (const Point anchor : board.anchors())
        most = std::max(most, distance(a.inverse()(b(anchor)), anchor) / board.pitch());
    return most;
}

} // namespace tafla::vision
