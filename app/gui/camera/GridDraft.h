// Where the board lies in the wizard's picture, while that is being found.
#pragma once

#include "vision/Perspective.h"

#include <QObject>

namespace tafla::gui {

class GridDraft final : public QObject {
    Q_OBJECT

public:
    enum class Way : std::uint8_t { Markers, Corners, Lines };

    /// Forgets the grid and the chosen way.
    void reset(std::shared_ptr<const board::Board> board);
    void setFrame(const device::Frame& frame);
    /// While this is on, and there is neither a click nor a choice of another way, pictures are searched for markers.
    void setSearching(bool searching);

    Way way() const { return m_way; }
    /// Starts again.
    void choose(Way way);
    /// Why the last search found no board; empty before the first.
    const Message& markerReport() const { return m_markerReport; }

    /// What is to be clicked, in the board's millimetres. Once there is a grid, these are its four handles.
    const std::vector<board::Point>& targets() const { return m_targets; }
    /// In pixels, for the first so many targets.
    const std::vector<board::Point>& points() const { return m_points; }
    /// Then the targets lie on the sides of the end cells.
    bool isOneRow() const;
    bool wantsClicks() const { return m_way != Way::Markers && m_points.size() < m_targets.size(); }
    /// Moves a point, or adds the next.
    void setPoint(std::size_t index, board::Point pixel);
    void removeLastPoint();
    /// The mouse has let go: if all points are there, the grid is snapped to the picture in the background.
    void settle();
    /// Takes a grid that is known already.
    void adopt(const vision::Corners& corners);

    bool isSnapping() const { return m_snapping; }
    /// None while clicks are missing or make no grid.
    const std::optional<vision::Corners>& corners() const { return m_corners; }
    std::optional<vision::Perspective> placement() const;
    /// Why the clicks make no grid.
    const Message& problem() const { return m_problem; }

signals:
    void changed();

private:
    void start(Way way);
    void fit();
    bool wantsMarkers() const;
    void searchMarkers();

    std::shared_ptr<const board::Board> m_board;
    device::Frame m_frame;
    Way m_way = Way::Corners;
    bool m_wayWasChosen = false;
    std::vector<board::Point> m_targets;
    std::vector<board::Point> m_points;
    std::optional<vision::Corners> m_corners;
    Message m_problem;
    Message m_markerReport;
    bool m_searching = false;
    bool m_searchIsBusy = false;
    bool m_snapping = false;
    int m_round = 0; // Background work names the round that asked for it, so that stale answers are dropped.
};

} // namespace tafla::gui
