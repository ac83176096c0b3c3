#include "vision/TopView.h"

#include <QPolygonF>

#include <opencv2/imgproc.hpp>

namespace tafla::vision {
namespace {

constexpr double mostViewPixels = 16e6;

/// Scales about the origin, and then shifts.
Perspective scaling(double factor, board::Point shift = {})
{
    return Perspective({factor, 0, shift.x, 0, factor, shift.y, 0, 0, 1});
}

Corners outlineOf(const QImage& image)
{
    const double width = image.width();
    const double height = image.height();
    return {{{0, 0}, {width, 0}, {width, height}, {0, height}}};
}

QRectF boxAround(const Corners& corners)
{
    QPolygonF polygon;
    for (const board::Point corner : corners)
        polygon << QPointF(corner.x, corner.y);
    return polygon.boundingRect();
}

/// Shares the view's pixels.
cv::Mat matrixOf(const QImage& view)
{
    return {view.height(), view.width(), CV_8UC4, const_cast<uchar*>(view.constBits())};
}

/// Averages all the pixels behind each of the view's. Sampling alone would turn thin lines into flicker.
void resample(const device::Frame& frame, const Perspective& toFrame, double shrinkage, QImage& view)
{
    const QRectF whole(0, 0, frame.width, frame.height);
    const QRect part = (boxAround(toFrame(outlineOf(view))).adjusted(-2, -2, 2, 2) & whole).toAlignedRect();
    const cv::Mat all(frame.height, frame.width, CV_8UC3, const_cast<std::uint8_t*>(frame.pixels.get()), frame.stride);
    cv::Mat source = all(cv::Rect(part.x(), part.y(), part.width(), part.height()));

    const int thinning = std::max(1, static_cast<int>(shrinkage / 2));
    if (thinning > 1) {
        cv::Mat thinned;
        cv::resize(source, thinned, {}, 1. / thinning, 1. / thinning, cv::INTER_AREA);
        source = thinned;
    }
    const int fineness = shrinkage > 1.5 ? 2 : 1;
    // OpenCV puts a pixel's centre on whole numbers, where Tafla puts its corner.
    const Perspective map = scaling(1. / fineness, board::Point{0.5, 0.5} * (1. / fineness))
                                .then(toFrame)
                                .then(scaling(1, {-1. * part.x(), -1. * part.y()}))
                                .then(scaling(1. / thinning, {-0.5, -0.5}));
    cv::Mat fine;
    cv::warpPerspective(source, fine, cv::Matx33d(map.matrix().data()),
                        {view.width() * fineness, view.height() * fineness}, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                        cv::BORDER_REPLICATE);
    cv::Mat coarse;
    cv::resize(fine, coarse, {view.width(), view.height()}, 0, 0, cv::INTER_AREA);
    cv::cvtColor(coarse, matrixOf(view), cv::COLOR_RGB2RGBA);
}

void clearUnseen(const device::Frame& frame, const Perspective& toFrame, QImage& view)
{
    const auto seen = [&](board::Point point) {
        const board::Point at = toFrame(point);
        return at.x >= 0 && at.y >= 0 && at.x <= frame.width && at.y <= frame.height;
    };
    if (std::ranges::all_of(outlineOf(view), seen))
        return;
    for (int y = 0; y < view.height(); ++y) {
        uchar* row = view.scanLine(y);
        for (int x = 0; x < view.width(); ++x)
            row[4 * x + 3] = seen({x + 0.5, y + 0.5}) ? 255 : 0;
    }
}

} // namespace

Result<TopView> TopView::blank(const board::Board& board)
{
    QPolygonF centres;
    for (int cell = 0; cell < board.cellCount(); ++cell)
        centres << QPointF(board[board::Site(cell)].centre.x, board[board::Site(cell)].centre.y);
    const double pitch = board.pitch();
    const QRectF box = centres.boundingRect().adjusted(-pitch, -pitch, pitch, pitch);
    const double scale = cellPixels / pitch;
    if (centres.empty() || !(box.width() * box.height() * scale * scale <= mostViewPixels))
        return fail(Message("vision", "A camera cannot follow this board, because its cells are too far apart."));
    TopView view{QImage((box.size() * scale).toSize(), QImage::Format_RGBA8888), {box.left(), box.top()}, scale};
    view.image.fill(Qt::transparent);
    return view;
}

Result<TopView> TopView::of(const board::Board& board, const device::Frame& frame, const Perspective& fromBoard)
{
    Result<TopView> view = blank(board);
    if (!view)
        return view;
    if (!view->fill(frame, fromBoard))
        return fail(Message("vision", "The board could not be cut out of the picture. Check the corners, or use a "
                                      "smaller picture."));
    return view;
}

bool TopView::fill(const device::Frame& frame, const Perspective& fromBoard)
{
    const Perspective toFrame = scaling(1 / scale, origin).then(fromBoard);
    const board::Point middle = board::Point{1. * image.width(), 1. * image.height()} * 0.5;
    const double shrinkage = std::min(distance(toFrame(middle), toFrame(middle + board::Point{1, 0})),
                                      distance(toFrame(middle), toFrame(middle + board::Point{0, 1})));
    try {
        resample(frame, toFrame, shrinkage, image);
    } catch (const std::exception&) {
        return false;
    }
    clearUnseen(frame, toFrame, image);
    return true;
}

QPoint TopView::pixelAt(board::Point point) const
{
    return (QPointF(point.x - origin.x, point.y - origin.y) * scale).toPoint();
}

} // namespace tafla::vision
