// The tools that build walls, between cells and inside them.
#include "editor/board/WallEdits.h"
#include "gui/design/canvas/BoardTool.h"
#include "gui/design/canvas/Choosers.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QSpinBox>

namespace tafla::gui::design {

using board::Point;
using editor::Patch;
using editor::Survey;

namespace {

/// For each side of each cell, a point so far from the centre towards its middle.
std::vector<Point> towardsSides(const Survey& survey, double share)
{
    std::vector<Point> points;
    for (const board::SiteInfo& cell : survey.undivided().terrain().parts.sites) {
        for (std::size_t side = 0; side < cell.outline.size(); ++side) {
            const Point middle = (cell.outline[side] + cell.outline[(side + 1) % cell.outline.size()]) * 0.5;
            // A little askew, so that no two choices are equally near.
            points.push_back(cell.centre + (middle - cell.centre) * share + (cell.outline[side] - middle) * 0.02);
        }
    }
    return points;
}

class WallTool final : public BoardTool, CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(WallTool)

public:
    explicit WallTool(Workspace& workspace)
        : BoardTool(workspace, {"wall", tr("Wall"), Qt::Key_W,
                                tr("Click the line between two cells, or drag along the lines, to build a wall that "
                                   "pieces cannot step through. Click a wall to take it down."),
                                Boards::Tiled})
    {
    }

    CanvasTool& hand() override { return *this; }

    bool findsWorkAt(Point point) override
    {
        const std::shared_ptr<const Survey> survey = workspace().survey();
        const std::optional<editor::SharedSide> side = editor::sideNear(*survey, point);
        return side && editor::hasWall(*survey, *side) && distanceTo(point, side->segment) < 0.2 * survey->plan().pitch;
    }

private:
    void build(const std::vector<editor::SharedSide>& sides)
    {
        for (const editor::SharedSide& side : sides) {
            if (editor::hasWall(*workspace().survey(), side) == m_building)
                continue;
            workspace().stroke(
                m_building ? tr("Build wall") : tr("Take down wall"),
                [&](Patch& patch, const Survey& survey) { editor::setWall(patch, survey, side, m_building); });
        }
    }

    void press(const Stroke& stroke) override
    {
        const std::optional<editor::SharedSide> side = editor::sideNear(*workspace().survey(), stroke.at);
        m_building = !stroke.erasing && !(side && editor::hasWall(*workspace().survey(), *side));
        if (side)
            build({*side});
    }

    void drag(const Stroke& stroke) override
    {
        // Only near the middle of a side, so that a drag along a line builds nothing across it.
        const std::shared_ptr<const Survey> survey = workspace().survey();
        std::vector<editor::SharedSide> sides;
        for (const Point point : stroke.path(survey->plan().pitch)) {
            const std::optional<editor::SharedSide> side = editor::sideNear(*survey, point);
            if (side && distance(point, (side->segment.from + side->segment.to) * 0.5) < 0.2 * survey->plan().pitch)
                sides.push_back(*side);
        }
        build(sides);
    }

    void paintOver(QPainter& painter, std::optional<Point> pointer) const override
    {
        if (const auto side = pointer ? editor::sideNear(*workspace().survey(), *pointer) : std::nullopt)
            strokeMark(painter, {side->segment.from, side->segment.to}, 0.08 * workspace().board()->pitch());
    }

    std::vector<Point> stops() const override { return towardsSides(*workspace().survey(), 0.95); }

    bool m_building = true;
};

class DivideTool final : public BoardTool, CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(DivideTool)

public:
    explicit DivideTool(Workspace& workspace)
        : BoardTool(workspace, {"divide", tr("Divide"), Qt::Key_D,
                                tr("Click in a cell to build a wall inside it, which makes two cells of it. The part "
                                   "under the pointer is the new one. Click again to take the wall down."),
                                Boards::Tiled}),
          m_sides(makeSpinBox("dividedSides", tr("Sides of the new part"), 1, 5))
    {
        column()->addWidget(labelled(tr("Its sides"), m_sides));
    }

    CanvasTool& hand() override { return *this; }

    void refresh() override
    {
        const auto corners =
            static_cast<int>(workspace().survey()->undivided().terrain()[board::Site(0)].outline.size());
        if (std::exchange(m_corners, corners) == corners)
            return;
        m_sides->setMaximum(corners - 1);
        m_sides->setValue(corners / 2);
    }

    bool findsWorkAt(Point point) override
    {
        const std::shared_ptr<const Survey> survey = workspace().survey();
        return editor::isDivided(*survey, survey->undivided().board().siteAt(point));
    }

private:
    void press(const Stroke& stroke) override
    {
        const bool uniting = stroke.erasing || findsWorkAt(stroke.at);
        workspace().stroke(uniting ? tr("Take down wall") : tr("Divide cell"), [&](Patch& patch, const Survey& survey) {
            if (const std::optional<editor::Division> division =
                    editor::divisionNear(survey, stroke.at, m_sides->value()))
                uniting ? editor::uniteCell(patch, survey, division->cell)
                        : editor::divideCell(patch, survey, *division);
        });
    }

    void paintOver(QPainter& painter, std::optional<Point> pointer) const override
    {
        if (const auto division =
                pointer ? editor::divisionNear(*workspace().survey(), *pointer, m_sides->value()) : std::nullopt)
            strokeMark(painter, division->wall, 0.08 * workspace().board()->pitch());
    }

    std::vector<Point> stops() const override { return towardsSides(*workspace().survey(), 0.6); }

    QSpinBox* m_sides;
    int m_corners = 0;
};

} // namespace

BoardTool* makeWallTool(Workspace& workspace)
{
    return new WallTool(workspace);
}

BoardTool* makeDivideTool(Workspace& workspace)
{
    return new DivideTool(workspace);
}

} // namespace tafla::gui::design
