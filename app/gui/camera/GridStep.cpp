// The step in which the board is found in the picture.
#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/camera/TableDraft.h"
#include "gui/camera/WizardStep.h"
#include "render/Renderer.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace tafla::gui {
namespace {

using Way = GridDraft::Way;

/// The bare board, with the places to click numbered and the next one picked out.
class TargetDiagram final : public QWidget {
public:
    explicit TargetDiagram(TableDraft& draft) : m_draft(draft)
    {
        setMinimumSize(120, 120);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        connect(&draft, &TableDraft::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (!m_draft.table())
            return;
        const rules::Game& game = *m_draft.table()->game;
        const render::Renderer renderer(game.board(), game.appearance());
        const QTransform fromBoard = render::fit(renderer.extent(), rect().adjusted(6, 6, -6, -6));
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(fromBoard);
        renderer.drawBoard(painter);
        // Where the pieces begin shows which way round the board is meant.
        renderer.drawPieces(painter, rules::Cursor(m_draft.table()->game).view().piles, render::Finish::Physical);
        painter.resetTransform();

        const GridDraft& grid = m_draft.grid();
        const double room = grid.targets().size() > 4 ? fromBoard.m11() * game.board().pitch() / 2 : 11;
        const auto mark = [&](std::size_t index, const QColor& plate, double radius) {
            paintNumber(painter, fromBoard.map(render::toQt(grid.targets()[index])), index, plate, radius);
        };
        for (std::size_t index = 0; index < grid.targets().size(); ++index)
            mark(index, index < grid.points().size() ? QColor(140, 255, 210) : Qt::white, std::clamp(room, 5., 11.));
        if (grid.wantsClicks())
            mark(grid.points().size(), QColor(214, 20, 150), 14);
    }

private:
    TableDraft& m_draft;
};

class GridStep final : public WizardStep {
    Q_DECLARE_TR_FUNCTIONS(GridStep)

public:
    explicit GridStep(TableDraft& draft)
        : WizardStep(tr("Grid"), tr("Show where the board is"), {}, CalibrationView::Task::Grid),
          m_grid(draft.grid()),
          m_ways{makeButton("byMarkers", tr("Printed &markers, with no click"), {}, "option"),
                 makeButton("byCorners", tr("Click the four &corners"), {}, "option"),
                 makeButton("byLines", tr("Click each column and &row"), {}, "option")},
          m_advice(makeLabel()),
          m_undo(makeButton("undoClick", tr("Undo a click"), themedIcon("undo")))
    {
        for (std::size_t way = 0; way < m_ways.size(); ++way) {
            m_ways[way]->setCheckable(true);
            connect(m_ways[way], &QPushButton::clicked, this, [this, way] { m_grid.choose(static_cast<Way>(way)); });
            column()->addWidget(m_ways[way]);
        }
        QPushButton* clear = makeButton("clearGrid", tr("Start again"), themedIcon("close"));
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(m_undo);
        buttons->addWidget(clear);
        m_advice->setObjectName("gridAdvice");
        m_advice->setAlignment(Qt::AlignTop);
        m_advice->setMinimumHeight(3 * m_advice->fontMetrics().lineSpacing());
        column()->addWidget(m_advice);
        column()->addWidget(new TargetDiagram(draft), 1);
        column()->addLayout(buttons);
        connect(m_undo, &QPushButton::clicked, &m_grid, &GridDraft::removeLastPoint);
        connect(clear, &QPushButton::clicked, this, [this] { m_grid.choose(m_grid.way()); });
        connect(&draft, &TableDraft::changed, this, &GridStep::showState);
    }

    bool isComplete() const override { return m_grid.corners() && !m_grid.isSnapping(); }
    Message obstacle() const override { return m_grid.problem(); }

private:
    QString advice() const
    {
        if (m_grid.isSnapping())
            return tr("Fitting the grid to the picture…");
        if (m_grid.corners()) {
            return m_grid.way() == Way::Markers ? tr("The markers were found. Check that the grid lies on the board.")
                                                : tr("The grid is fitted to the picture. If it is off, drag a corner.");
        }
        if (m_grid.way() == Way::Markers)
            return m_grid.markerReport().empty() ? tr("Looking for markers…") : toQString(m_grid.markerReport());
        if (!m_grid.wantsClicks())
            return tr("Drag the clicks to their cells.");
        return (m_grid.isOneRow()
                    ? tr("Click %1 of %2: in the picture, click the place on the cell's edge that is picked out below.")
                    : tr("Click %1 of %2: in the picture, click the middle of the cell that is picked out below. The "
                         "board may lie at any angle."))
            .arg(QString::number(m_grid.points().size() + 1), QString::number(m_grid.targets().size()));
    }

    void showState()
    {
        for (std::size_t way = 0; way < m_ways.size(); ++way)
            m_ways[way]->setChecked(static_cast<Way>(way) == m_grid.way());
        m_advice->setText(advice());
        m_undo->setEnabled(!m_grid.points().empty() && m_grid.way() != Way::Markers);
    }

    GridDraft& m_grid;
    std::array<QPushButton*, 3> m_ways; // By Way.
    QLabel* m_advice;
    QPushButton* m_undo;
};

} // namespace

WizardStep* makeGridStep(TableDraft& draft)
{
    return new GridStep(draft);
}

} // namespace tafla::gui
