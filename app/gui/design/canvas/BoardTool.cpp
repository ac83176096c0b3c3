#include "gui/design/canvas/BoardTool.h"

#include "editor/board/Painting.h"
#include "gui/Parts.h"
#include "gui/design/Controls.h"

#include <QBoxLayout>
#include <QLabel>

namespace tafla::gui::design {
namespace {

class Eraser final : public BoardTool, CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(Eraser)

public:
    Eraser(Workspace& workspace, QList<BoardTool*> above, QList<BoardTool*> below)
        : BoardTool(workspace, {"eraser", tr("Eraser"), Qt::Key_E,
                                tr("Click or drag to rub out paint, walls, holes, drawn tracks, lines or points. A "
                                   "stroke keeps to the kind of thing that it began on.")}),
          m_above(std::move(above)),
          m_below(std::move(below)),
          m_unpainter({boardSource(), [&workspace](const board::SiteSet& sites, bool /*add*/) {
                           workspace.stroke(tr("Erase"), [&](editor::Patch& patch, const editor::Survey& survey) {
                               editor::unpaintCells(patch, survey, sites);
                           });
                       }})
    {
    }

    CanvasTool& hand() override { return *this; }

private:
    static Stroke erasing(Stroke stroke)
    {
        stroke.erasing = true;
        return stroke;
    }

    CanvasTool& handFor(const Stroke& stroke)
    {
        const rules::Game& game = *workspace().document().sketch();
        const board::Site site = game.board().siteAt(stroke.origin);
        const board::SiteStyle style = site.exists() ? game.appearance().sites[site.index()] : board::SiteStyle();
        const bool painted = style.colour || !style.text.empty() || !style.picture.empty();
        for (BoardTool* tool : painted ? m_above : m_above + m_below) {
            if (tool->suits(game.board().shape()) && (!stroke.box || tool->hand().takesBox())
                && tool->findsWorkAt(stroke.origin))
                return tool->hand();
        }
        return m_unpainter;
    }

    void press(const Stroke& stroke) override
    {
        m_working = &handFor(stroke);
        m_working->press(erasing(stroke));
    }
    void drag(const Stroke& stroke) override { m_working->drag(erasing(stroke)); }
    void release(const Stroke& stroke) override
    {
        (stroke.box ? handFor(stroke) : *m_working).release(erasing(stroke));
    }
    bool takesBox() const override { return true; }
    void paintOver(QPainter& painter, std::optional<board::Point> pointer) const override
    {
        m_unpainter.paintOver(painter, pointer);
    }

    QList<BoardTool*> m_above;
    QList<BoardTool*> m_below;
    Brush m_unpainter;
    CanvasTool* m_working = &m_unpainter;
};

} // namespace

BoardTool::BoardTool(Workspace& workspace, Card card)
    : m_workspace(workspace), m_card(std::move(card)), m_column(makeColumn(this))
{
    m_column->addWidget(makeLabel(m_card.title, "heading"));
    m_column->addWidget(makeLabel(m_card.help, "muted"));
}

bool BoardTool::suits(board::CellShape shape) const
{
    return m_card.boards == Boards::All || (m_card.boards == Boards::Graphs) == (shape == board::CellShape::Graph);
}

BoardSource BoardTool::boardSource() const
{
    return [this] { return m_workspace.board(); };
}

BoardTool* makeEraser(Workspace& workspace, QList<BoardTool*> above, QList<BoardTool*> below)
{
    return new Eraser(workspace, std::move(above), std::move(below));
}

double distanceTo(board::Point point, const board::Segment& segment)
{
    const board::Point along = segment.to - segment.from;
    const board::Point offset = point - segment.from;
    const double share =
        (offset.x * along.x + offset.y * along.y) / std::max(along.x * along.x + along.y * along.y, 1e-9);
    return distance(point, segment.from + along * std::clamp(share, 0.0, 1.0));
}

} // namespace tafla::gui::design
