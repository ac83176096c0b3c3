// The steps in which a person points at the picture: corners, samples, and the check of what is read.
#include "device/QtText.h"
#include "gui/BoardView.h"
#include "gui/Parts.h"
#include "gui/TableDraft.h"
#include "gui/WizardStep.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>

namespace tafla::gui {
namespace {

using Task = CalibrationView::Task;

/// A board to look at, not to play on.
BoardView* makeDiagram(TableDraft& draft, const char* name)
{
    auto* diagram = new BoardView;
    diagram->setObjectName(name);
    diagram->setEnabled(false);
    diagram->setMinimumSize(120, 120);
    QObject::connect(&draft, &TableDraft::gameChanged, diagram, [&draft, diagram] {
        const rules::GamePtr& game = draft.table()->game;
        diagram->setGame(game, std::make_shared<render::TurnedBoard>(game->board(), game->appearance(), 0));
    });
    return diagram;
}

class CornersStep final : public WizardStep {
    Q_DECLARE_TR_FUNCTIONS(CornersStep)

public:
    explicit CornersStep(TableDraft& draft)
        : WizardStep(
              tr("Corners"), tr("Show where the board is"),
              tr("Click the middle of the four corner cells, in the order shown. The board may lie at any angle."),
              Task::Corners),
          m_draft(draft),
          m_next(makeLabel({}, "caption")),
          m_diagram(makeDiagram(draft, "cornersDiagram"))
    {
        QPushButton* clear = makeButton("clearCorners", tr("Start again"), themedIcon("undo"));
        column()->addWidget(m_diagram, 1);
        column()->addWidget(m_next);
        column()->addWidget(clear);
        connect(clear, &QPushButton::clicked, &draft, &TableDraft::clearCorners);
        connect(&draft, &TableDraft::changed, this, &CornersStep::showNext);
    }

    bool isComplete() const override { return m_draft.placement().has_value(); }

    Message obstacle() const override
    {
        return m_draft.corners().size() == 4 && !isComplete() ? m_draft.placement().error() : Message();
    }

private:
    void showNext()
    {
        if (!m_draft.table())
            return;
        const std::array asks{tr("Next: 1, the top-left cell."), tr("Next: 2, the top-right cell."),
                              tr("Next: 3, the bottom-right cell."), tr("Next: 4, the bottom-left cell."),
                              tr("Drag the corners until the grid fits the board.")};
        m_next->setText(asks[m_draft.corners().size()]);
        const board::Board& board = m_draft.table()->game->board();
        device::Scene scene{.sites = std::vector<device::SiteScene>(board.siteCount())};
        for (int corner = 0; corner < 4; ++corner) {
            const board::Site site = board.siteAt(board.anchors()[corner]);
            if (!site.exists())
                continue;
            scene.sites[site.index()].number = corner + 1;
            if (corner == std::ssize(m_draft.corners()))
                scene.sites[site.index()].highlight = device::Highlight::Selected;
        }
        m_diagram->setScene(scene);
    }

    TableDraft& m_draft;
    QLabel* m_next;
    BoardView* m_diagram;
};

class SamplesStep final : public WizardStep {
    Q_DECLARE_TR_FUNCTIONS(SamplesStep)

public:
    SamplesStep(TableDraft& draft, CalibrationView& view)
        : WizardStep(tr("Samples"), tr("Teach it the pieces"),
                     tr("Put a few pieces of each colour on the board. Then choose each look below, and click two or "
                        "three cells that show it. A second click takes a sample back."),
                     Task::Samples),
          m_draft(draft),
          m_view(view),
          m_looks(new QVBoxLayout),
          m_hold(new QCheckBox(tr("Hold the picture")))
    {
        m_hold->setToolTip(tr("Letting the picture run again forgets the samples."));
        column()->addLayout(m_looks);
        column()->addWidget(m_hold);
        column()->addWidget(makeLabel(tr("A look without samples is guessed from the game's colours."), "muted"));
        column()->addStretch();
        connect(m_hold, &QCheckBox::clicked, &draft, &TableDraft::setHeld);
        connect(&draft, &TableDraft::gameChanged, this, &SamplesStep::offerLooks);
        connect(&draft, &TableDraft::changed, this, &SamplesStep::showCounts);
    }

private:
    void offerLooks()
    {
        clearLayout(m_looks);
        m_buttons.clear();
        for (const device::LookInfo& info : m_draft.table()->looks.infos()) {
            const auto look = static_cast<device::Look>(m_buttons.size());
            const QIcon icon =
                info.piece.exists() ? pieceIcon(*m_draft.table()->game, info.piece) : themedIcon("empty");
            QPushButton* button = makeButton("", {}, icon, "option");
            button->setObjectName("look-" + QString::fromStdString(info.id));
            button->setCheckable(true);
            button->setAutoExclusive(true);
            connect(button, &QPushButton::clicked, this, [this, look] { m_view.setLook(look); });
            m_looks->addWidget(button);
            m_buttons.push_back(button);
        }
        m_buttons.front()->click();
        tabInto(&m_view, this);
    }

    void showCounts()
    {
        m_hold->setChecked(m_draft.isHeld());
        for (device::Look look = 0; look < std::ssize(m_buttons); ++look) {
            const QString name = look == device::emptyLook
                                     ? tr("Empty")
                                     : toQString(Message::fromGame(m_draft.table()->looks.infos()[look].name));
            const auto count = std::ranges::count(m_draft.samples(), look, &vision::Sample::look);
            m_buttons[look]->setText(
                withoutShortcuts(count == 0 ? name : tr("%1: %2 clicked").arg(name, QString::number(count))));
        }
    }

    TableDraft& m_draft;
    CalibrationView& m_view;
    QVBoxLayout* m_looks;
    QCheckBox* m_hold;
    std::vector<QPushButton*> m_buttons;
};

class CheckStep final : public WizardStep {
    Q_DECLARE_TR_FUNCTIONS(CheckStep)

public:
    explicit CheckStep(TableDraft& draft)
        : WizardStep(tr("Check"), tr("Is this what stands there?"),
                     tr("This is what the camera reads now. Move a few pieces to try it. If a cell is wrong, go back "
                        "and click it as a sample."),
                     Task::Check),
          m_draft(draft),
          m_diagram(makeDiagram(draft, "readDiagram"))
    {
        column()->addWidget(m_diagram, 1);
        connect(&draft, &TableDraft::read, this, &CheckStep::showReading);
    }

    void enter() override { m_draft.startReading(); }
    bool isComplete() const override { return m_draft.isCalibrated(); }

private:
    void showReading(const device::Reading& reading)
    {
        device::Scene scene;
        for (const device::SiteReading& site : reading.sites) {
            device::SiteScene& shown = scene.sites.emplace_back();
            if (site.sensed() && site.likeliest() != device::emptyLook)
                shown.pile = board::Pile(m_draft.table()->looks.infos()[site.likeliest()].piece);
        }
        m_diagram->setScene(scene);
    }

    TableDraft& m_draft;
    BoardView* m_diagram;
};

} // namespace

WizardStep* makeCornersStep(TableDraft& draft)
{
    return new CornersStep(draft);
}

WizardStep* makeSamplesStep(TableDraft& draft, CalibrationView& view)
{
    return new SamplesStep(draft, view);
}

WizardStep* makeCheckStep(TableDraft& draft)
{
    return new CheckStep(draft);
}

} // namespace tafla::gui
