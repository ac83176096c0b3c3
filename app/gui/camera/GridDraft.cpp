#include "gui/camera/GridDraft.h"

#include "gui/Background.h"
#include "vision/Align.h"
#include "vision/Clicks.h"
#include "vision/Markers.h"

#include <QTimer>

namespace tafla::gui {

void GridDraft::reset(std::shared_ptr<const board::Board> board)
{
    m_board = std::move(board);
    m_frame = {};
    m_wayWasChosen = false;
    m_markerReport = {};
    start(Way::Corners);
}

void GridDraft::setFrame(const device::Frame& frame)
{
    m_frame = frame;
    searchMarkers();
}

void GridDraft::setSearching(bool searching)
{
    m_searching = searching;
    searchMarkers();
}

void GridDraft::choose(Way way)
{
    m_wayWasChosen = true;
    start(way);
}

void GridDraft::start(Way way)
{
    m_way = way;
    m_points.clear();
    m_targets.clear();
    if (m_board && way == Way::Lines)
        m_targets = vision::lineTargets(*m_board);
    else if (m_board)
        std::ranges::copy(vision::cornerTargets(*m_board), std::back_inserter(m_targets));
    fit();
    searchMarkers();
}

void GridDraft::setPoint(std::size_t index, board::Point pixel)
{
    if (index < m_points.size())
        m_points[index] = pixel;
    else if (wantsClicks())
        m_points.push_back(pixel);
    fit();
}

void GridDraft::removeLastPoint()
{
    if (m_points.empty() || m_way == Way::Markers)
        return;
    m_points.pop_back();
    fit();
}

void GridDraft::fit()
{
    ++m_round;
    m_snapping = false;
    m_corners.reset();
    m_problem = {};
    if (m_board && m_points.size() == m_targets.size()) {
        if (const Result<vision::Corners> found = vision::cornersFromClicks(*m_board, m_targets, m_points, m_frame))
            m_corners = *found;
        else
            m_problem = found.error();
    }
    emit changed();
}

bool GridDraft::isOneRow() const
{
    return m_board && vision::isOneRow(*m_board);
}

void GridDraft::settle()
{
    if (!m_corners)
        return;
    const bool farCornerClicked = std::ranges::count(m_targets, vision::cornerTargets(*m_board)[1]) > 0;
    const auto work = [board = m_board, frame = m_frame, corners = *m_corners, farCornerClicked] {
        return (farCornerClicked ? vision::snapCorners : vision::snapWithFarCorner)(*board, frame, corners);
    };
    m_snapping = true;
    inBackground(this, work, [this, round = ++m_round](const Result<vision::Corners>& snapped) {
        if (round == m_round)
            adopt(snapped.value_or(*m_corners));
    });
    emit changed();
}

void GridDraft::adopt(const vision::Corners& corners)
{
    const std::optional<vision::Perspective> fromBoard = vision::Perspective::between(m_board->anchors(), corners);
    if (!fromBoard)
        return;
    const vision::Corners handles = vision::cornerTargets(*m_board);
    m_targets.assign(handles.begin(), handles.end());
    m_points.clear();
    for (const board::Point handle : handles)
        m_points.push_back((*fromBoard)(handle));
    fit();
}

std::optional<vision::Perspective> GridDraft::placement() const
{
    return m_corners ? vision::Perspective::between(m_board->anchors(), *m_corners) : std::nullopt;
}

bool GridDraft::wantsMarkers() const
{
    return m_searching && m_board && !m_frame.empty() && m_points.empty() && (m_way == Way::Markers || !m_wayWasChosen);
}

void GridDraft::searchMarkers()
{
    if (!wantsMarkers() || std::exchange(m_searchIsBusy, true))
        return;
    const auto work = [board = m_board, frame = m_frame] { return vision::findByMarkers(*board, frame); };
    inBackground(this, work, [this, round = m_round, asked = m_frame](const Result<vision::Corners>& found) {
        const bool current = round == m_round && wantsMarkers();
        if (current && found) {
            m_way = Way::Markers;
            m_markerReport = {};
            adopt(*found);
        } else if (current && m_markerReport != found.error()) {
            m_markerReport = found.error();
            emit changed();
        }
        // A live picture is searched a few times a second, which leaves the processor to the preview.
        QTimer::singleShot(std::chrono::milliseconds(250), this, [this, round, asked] {
            m_searchIsBusy = false;
            if (round != m_round || m_frame.pixels != asked.pixels)
                searchMarkers();
        });
    });
}

} // namespace tafla::gui
