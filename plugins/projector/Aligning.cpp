// Keystone by camera. Gray-coded stripes tell each spot of the board which part of the screen lights it.
//
// Each pattern is compared with its negative, so chequered boards, pieces and automatic exposure do no harm.
#include "projector/Task.h"

#include <QPainter>
#include <QTimer>

#include <opencv2/calib3d.hpp>

#include <numeric>

namespace tafla::projector {
namespace {

using namespace std::chrono_literals;

constexpr int codeBits = 6;
constexpr int stripes = 1 << codeBits;
constexpr int patternCount = 2 * 2 * codeBits; // Across and down, each with its negative.
constexpr int spotCount = 6000;
constexpr int leastContrast = 8; // Of 255.
constexpr auto cameraPatience = 8s;

bool isLit(int pattern, int stripe)
{
    const int bit = codeBits - 1 - pattern / 2 % codeBits;
    return ((stripe ^ stripe >> 1) >> bit & 1) != pattern % 2;
}

struct Spot {
    QPointF onBoard;
    QPoint inPicture;
    std::array<int, patternCount> brightness{};

    /// The middle of its stripe, as a fraction of the screen. On the border of two stripes one bit is unclear, and
    /// either answer is near enough.
    std::optional<double> decoded(int axis) const
    {
        int stripe = 0;
        int unclear = 0;
        for (int bit = 0; bit < codeBits; ++bit) {
            const int pattern = 2 * (axis * codeBits + bit);
            const int contrast = brightness[pattern] - brightness[pattern + 1];
            unclear += std::abs(contrast) < leastContrast ? 1 : 0;
            stripe = stripe << 1 | ((stripe & 1) ^ (contrast > 0 ? 1 : 0));
        }
        return unclear <= 1 ? std::optional((stripe + 0.5) / stripes) : std::nullopt;
    }
};

int brightnessAt(const device::Frame& frame, QPoint pixel)
{
    int sum = 0;
    for (int row = pixel.y() - 1; row <= pixel.y() + 1; ++row) {
        const std::uint8_t* bytes = frame.pixels.get() + row * frame.stride + 3 * (pixel.x() - 1);
        sum = std::accumulate(bytes, bytes + 9, sum);
    }
    return sum / 27;
}

std::vector<Spot> spotsOn(const board::Board& board, const device::Picture& seen)
{
    const std::array<double, 9>& m = seen.fromBoard;
    const QTransform toPicture(m[0], m[3], m[6], m[1], m[4], m[7], m[2], m[5], m[8]);
    const QRect inner(1, 1, seen.frame.width - 2, seen.frame.height - 2);
    const QRectF bounds(render::toQt(board.bounds().topLeft), render::toQt(board.bounds().bottomRight));
    std::vector<Spot> spots;
    // Even but irregular, since a grid would beat against the stripes.
    constexpr QPointF stride(0.7548776662, 0.5698402910);
    for (int spot = 0; spot < spotCount; ++spot) {
        const double across = std::fmod(spot * stride.x(), 1);
        const double down = std::fmod(spot * stride.y(), 1);
        const QPointF within(across * bounds.width(), down * bounds.height());
        const QPointF exact = toPicture.map(bounds.topLeft() + within);
        const QPoint pixel(qFloor(exact.x()), qFloor(exact.y()));
        if (inner.contains(pixel))
            spots.push_back({toPicture.inverted().map(pixel + QPointF(0.5, 0.5)), pixel});
    }
    return spots;
}

Result<Keystone> keystoneFrom(const std::vector<Spot>& spots, const QPolygonF& anchors)
{
    std::vector<cv::Point2d> onBoard;
    std::vector<cv::Point2d> onScreen;
    for (const Spot& spot : spots) {
        const std::optional<double> x = spot.decoded(0);
        const std::optional<double> y = spot.decoded(1);
        if (x && y) {
            onBoard.emplace_back(spot.onBoard.x(), spot.onBoard.y());
            onScreen.emplace_back(*x, *y);
        }
    }
    constexpr std::size_t fewestSpots = spotCount / 8;
    if (onBoard.size() < fewestSpots)
        return fail(Message("projector", "The camera did not see the stripes on the board. Dim the room, and aim the "
                                         "projector so that its picture covers the board."));

    std::vector<std::uint8_t> agrees;
    const cv::Mat found = cv::findHomography(onBoard, onScreen, cv::RANSAC, 1.5 / stripes, agrees);
    const auto agreeing = static_cast<std::size_t>(std::ranges::count(agrees, 1));
    Keystone keystone{.corners = {}, .onBoard = anchors};
    for (const QPointF anchor : found.empty() ? QPolygonF() : anchors) {
        const cv::Vec3d mapped = cv::Matx33d(found) * cv::Vec3d(anchor.x(), anchor.y(), 1);
        keystone.corners << QPointF(mapped[0], mapped[1]) / mapped[2];
    }
    if (agreeing < std::max(fewestSpots, onBoard.size() * 6 / 10) || !isUsable(keystone.corners))
        return fail(Message("projector", "The stripes that the camera saw do not fit together. Keep hands away and "
                                         "everything still, and raise the setting \"Camera lag\"."));
    return keystone;
}

class Aligning final : public Task {
public:
    explicit Aligning(Means means) : m_means(std::move(means))
    {
        m_patience.setSingleShot(true);
        QObject::connect(&m_patience, &QTimer::timeout, &m_patience, [this] {
            giveUp(Message("projector",
                           "No picture came. The table needs a camera that has been calibrated on the board."));
        });
    }

    void show() override
    {
        m_spots.clear();
        m_pattern = -1;
        project();
    }

    void watch(const device::Reading& reading) override
    {
        if (!reading.picture || reading.captured < m_visibleFrom)
            return;
        const device::Frame& frame = reading.picture->frame;
        // Stripes could mislead the camera about where the board is, so that is taken from the dark first picture.
        if (m_pattern < 0) {
            m_spots = spotsOn(*m_means.picture.setup().board, *reading.picture);
            m_frameSize = {frame.width, frame.height};
        } else if (m_frameSize == QSize(frame.width, frame.height)) {
            for (Spot& spot : m_spots)
                spot.brightness[m_pattern] = brightnessAt(frame, spot.inPicture);
        } else {
            return;
        }
        if (++m_pattern < patternCount)
            return project();
        const Result<Keystone> keystone = keystoneFrom(m_spots, m_means.picture.surface().anchors());
        if (!keystone)
            return giveUp(keystone.error());
        m_means.picture.setKeystone(*keystone);
        m_means.conclude(
            {.text = Message("projector", "The picture now lies on the board."), .calibration = keystone->toJson()});
    }

private:
    void giveUp(const Message& why) const { m_means.conclude({.succeeded = false, .text = why}); }

    void project()
    {
        QImage image = m_means.picture.blank();
        QPainter painter(&image);
        const bool across = m_pattern < patternCount / 2;
        painter.scale(image.width() / double{stripes}, image.height() / double{stripes});
        for (int stripe = 0; stripe < stripes && m_pattern >= 0; ++stripe) {
            if (isLit(m_pattern, stripe))
                painter.fillRect(across ? QRectF(stripe, 0, 1, stripes) : QRectF(0, stripe, stripes, 1), Qt::white);
        }
        painter.end();
        m_means.present(image);
        const std::chrono::milliseconds lag(m_means.picture.setup().settings["lag"].toInt());
        m_visibleFrom = base::steadyClock().now() + lag;
        m_patience.start(lag + cameraPatience);
        m_means.guide.prompt({.text = Message("projector", "Keep hands off the board while the stripes flash."),
                              .progress = (m_pattern + 1.0) / (patternCount + 1)});
    }

    Means m_means;
    std::vector<Spot> m_spots;
    QSize m_frameSize;
    int m_pattern = -1; // Darkness comes first.
    base::Instant m_visibleFrom;
    QTimer m_patience;
};

} // namespace

std::unique_ptr<Task> makeAligning(const Task::Means& means)
{
    return std::make_unique<Aligning>(means);
}

} // namespace tafla::projector
