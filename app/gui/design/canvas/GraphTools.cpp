// The tools that draw a free graph: its points, and the lines between them.
#include "editor/board/GraphEdits.h"
#include "gui/Parts.h"
#include "gui/design/canvas/BoardTool.h"
#include "gui/design/canvas/Choosers.h"
#include "render/Shapes.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>

namespace tafla::gui::design {

using board::Point;
using board::Site;
using editor::Patch;
using editor::Survey;

namespace {

class PointTool final : public BoardTool, CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(PointTool)

public:
    explicit PointTool(Workspace& workspace)
        : BoardTool(workspace,
                    {"point", tr("Point"), Qt::Key_P,
                     tr("Click to add a point, and drag one to move it. The right button deletes."), Boards::Graphs}),
          m_name(new NameEdit(workspace, "pointName", editor::Path("board") / "cells")),
          m_snapping(makeCheckBox("snapPoints", tr("Snap to a grid of half cells"))),
          m_remover({boardSource(), [this](const board::SiteSet& points, bool /*add*/) { remove(points); }})
    {
        m_snapping->setChecked(true);
        QPushButton* afresh = makeButton("clearPoints", tr("Delete all other points"));
        for (QWidget* widget : std::initializer_list<QWidget*>{m_name, m_snapping, afresh})
            column()->addWidget(widget);
        connect(m_name, &NameEdit::renaming, this, [this](const std::string& name) { m_chosen = name; });
        connect(afresh, &QPushButton::clicked, this, [this, &workspace] {
            remove(workspace.survey()->terrain().sitesOf(board::SiteKind::Cell) - board::SiteSet(chosen()));
            workspace.document().endGesture();
        });
    }

    CanvasTool& hand() override { return *this; }
    void refresh() override { m_name->setEntry((*workspace().board())[chosen()].name); }
    bool findsWorkAt(Point point) override { return workspace().board()->siteAt(point).exists(); }

private:
    Site chosen() const
    {
        const Site site = workspace().board()->find(m_chosen);
        return site.exists() ? site : Site(0);
    }

    Point snapped(Point point) const
    {
        const double step = workspace().board()->pitch() / 2;
        return m_snapping->isChecked() ? Point{std::round(point.x / step), std::round(point.y / step)} * step : point;
    }

    void remove(const board::SiteSet& points)
    {
        workspace().stroke(tr("Delete points"),
                           [&](Patch& patch, const Survey& survey) { editor::removePoints(patch, survey, points); });
    }

    void press(const Stroke& stroke) override
    {
        if (stroke.erasing)
            return m_remover.press(stroke);
        const std::shared_ptr<const board::Board> board = workspace().board();
        const Site site = board->siteAt(findsWorkAt(stroke.at) ? stroke.at : snapped(stroke.at));
        m_grip = site.exists() ? (*board)[site].centre - stroke.at : Point();
        if (site.exists()) {
            m_chosen = (*board)[site].name;
            return refresh();
        }
        workspace().stroke(tr("Add point"), [&](Patch& patch, const Survey& survey) {
            m_chosen = editor::addPoint(patch, survey, snapped(stroke.at));
        });
    }

    void drag(const Stroke& stroke) override
    {
        if (stroke.erasing)
            return m_remover.drag(stroke);
        const std::shared_ptr<const board::Board> board = workspace().board();
        const Point to = snapped(stroke.at + m_grip);
        // A point on top of another could never be picked up again.
        const bool crowded = std::ranges::any_of(centresOf(*board), [&](Point other) {
            return other != (*board)[chosen()].centre && distance(other, to) < 0.3 * board->pitch();
        });
        if (crowded || !board->find(m_chosen).exists())
            return;
        workspace().stroke(tr("Move point"),
                           [&](Patch& patch, const Survey& survey) { editor::movePoint(patch, survey, m_chosen, to); });
    }

    void release(const Stroke& stroke) override
    {
        if (stroke.erasing)
            m_remover.release(stroke);
    }
    bool takesBox() const override { return true; }

    void paintOver(QPainter& painter, std::optional<Point> pointer) const override
    {
        const std::shared_ptr<const board::Board> board = workspace().board();
        painter.setPen(QPen(markColour(), 0));
        painter.setBrush(Qt::NoBrush);
        for (const Point centre : centresOf(*board))
            painter.drawEllipse(render::toQt(centre), 0.47 * board->pitch(), 0.47 * board->pitch());
        strokeMark(painter, (*board)[chosen()].outline, 0.05 * board->pitch(), true);
        painter.setBrush(markColour());
        if (pointer && !board->siteAt(*pointer).exists())
            painter.drawEllipse(render::toQt(snapped(*pointer)), 0.08 * board->pitch(), 0.08 * board->pitch());
    }

    /// The points, and a grid of half cells around them.
    std::vector<Point> stops() const override
    {
        constexpr int widestGrid = 200;
        const std::shared_ptr<const board::Board> board = workspace().board();
        std::vector<Point> points = centresOf(*board);
        const double step = board->pitch() / 2;
        const board::Box box = board->bounds();
        const Point first{std::floor(box.topLeft.x / step) - 3, std::floor(box.topLeft.y / step) - 3};
        for (int y = 0; y < std::min<double>(box.height() / step + 8, widestGrid); ++y) {
            for (int x = 0; x < std::min<double>(box.width() / step + 8, widestGrid); ++x)
                points.push_back((first + Point{1.0 * x, 1.0 * y}) * step);
        }
        return points;
    }

    NameEdit* m_name;
    QCheckBox* m_snapping;
    Brush m_remover;
    std::string m_chosen;
    Point m_grip;
};

class LineTool final : public BoardTool {
    Q_DECLARE_TR_FUNCTIONS(LineTool)

public:
    explicit LineTool(Workspace& workspace)
        : BoardTool(workspace, {"link", tr("Line"), Qt::Key_L,
                                tr("Drag from point to point, or click them in turn and press Esc. Pieces step along "
                                   "lines, and slide on where a line goes straight on. The right button cuts a line."),
                                Boards::Graphs}),
          m_chain({boardSource(), [this](Site from, Site to) { join(from, to); }, [this](Point at) { cut(at); }})
    {
    }

    CanvasTool& hand() override { return m_chain; }
    bool findsWorkAt(Point point) override { return linkNear(point).has_value(); }

private:
    std::optional<board::Segment> linkNear(Point point) const
    {
        const std::shared_ptr<const board::Board> board = workspace().board();
        const double pitch = board->pitch();
        const auto found = std::ranges::find_if(board->links(), [&](const board::Segment& link) {
            return distanceTo(point, link) < 0.15 * pitch
                   && std::min(distance(point, link.from), distance(point, link.to)) > 0.25 * pitch;
        });
        return found == board->links().end() ? std::nullopt : std::optional(*found);
    }

    void join(Site from, Site to)
    {
        workspace().stroke(tr("Join points"),
                           [&](Patch& patch, const Survey& survey) { editor::joinPoints(patch, survey, from, to); });
    }

    void cut(Point at)
    {
        const std::optional<board::Segment> link = linkNear(at);
        if (!link)
            return;
        const std::vector<Point> centres = centresOf(*workspace().board());
        const auto siteOf = [&](Point end) {
            return Site(static_cast<int>(std::ranges::find(centres, end) - centres.begin()));
        };
        workspace().stroke(tr("Cut line"), [&](Patch& patch, const Survey& survey) {
            editor::separatePoints(patch, survey, siteOf(link->from), siteOf(link->to));
        });
    }

    Chain m_chain;
};

} // namespace

BoardTool* makePointTool(Workspace& workspace)
{
    return new PointTool(workspace);
}

BoardTool* makeLineTool(Workspace& workspace)
{
    return new LineTool(workspace);
}

} // namespace tafla::gui::design
