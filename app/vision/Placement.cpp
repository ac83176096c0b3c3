#include "vision/Placement.h"

#include <QBuffer>
#include <QImageReader>

namespace tafla::vision {
namespace {

/// In cells. Less than this is within the error of the search, and does no harm.
constexpr double leastMove = 0.08;

} // namespace

Placement::Placement(const board::Board& board, const Calibration& calibration)
    : m_board(board), m_where{calibration.width, calibration.height, calibration.corners}
{
    // Corners that were edited afterwards say that the landmark's were wrong.
    if (calibration.landmark.corners != calibration.corners || calibration.landmark.png.isEmpty())
        return;
    QByteArray bytes = calibration.landmark.png;
    QBuffer png(&bytes);
    QImageReader reader(&png, "png");
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) == landmarkPixels)
        m_first = reader.read().convertToFormat(QImage::Format_Grayscale8);
}

Placement::Finding Placement::look(const device::Frame& frame, Search search)
{
    const Result<Perspective> was = in(frame);
    if (!was)
        return Finding::Lost;
    std::optional<Perspective> found = findLandmark(m_board, m_recent, frame, *was, search);
    if (!found)
        found = findLandmark(m_board, m_first, frame, *was, search);
    else if (search == Search::Near || displacement(m_board, *was, *found) >= leastMove)
        found = findLandmark(m_board, m_first, frame, *found, Search::Near).value_or(*found);
    if (!found)
        return Finding::Lost;
    if (displacement(m_board, *was, *found) < leastMove)
        return Finding::Unmoved;
    const Corners corners = (*found)(m_board.anchors());
    if (!placeBoard(m_board, corners, frame))
        return Finding::Lost;
    m_where = {frame.width, frame.height, corners};
    return Finding::Moved;
}

void Placement::remember(const device::Frame& frame)
{
    if (const Result<Perspective> fromBoard = in(frame))
        m_recent = landmarkOf(m_board, frame, *fromBoard);
    if (m_first.isNull())
        m_first = m_recent;
}

} // namespace tafla::vision
