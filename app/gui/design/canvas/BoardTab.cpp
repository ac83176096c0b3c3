#include "gui/design/canvas/BoardTab.h"

#include "editor/board/Misfits.h"
#include "gui/Parts.h"
#include "gui/design/BlockForm.h"
#include "gui/design/Controls.h"
#include "gui/design/FieldWords.h"
#include "gui/design/ProblemWords.h"
#include "gui/design/Watch.h"
#include "gui/design/canvas/BoardCanvas.h"
#include "gui/design/canvas/BoardTool.h"
#include "gui/design/canvas/Choosers.h"
#include "gui/design/canvas/ShapeCard.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>
#include <QShortcut>
#include <QToolButton>

namespace tafla::gui::design {

BoardTab::BoardTab(editor::Document& document)
    : m_workspace(document),
      m_canvas(new BoardCanvas("boardCanvas", tr("Board"))),
      m_shape(new ShapeCard(m_workspace)),
      m_form(new BlockForm(document, editor::Path("board"), "board")),
      m_misfits(new Notice("misfits", Notice::Kind::Problem)),
      m_dropMisfits(makeButton("dropMisfits", tr("Strike them out"))),
      m_toolButtons(new QButtonGroup(this))
{
    BoardTool* point = makePointTool(m_workspace);
    BoardTool* line = makeLineTool(m_workspace);
    BoardTool* hole = makeHoleTool(m_workspace);
    BoardTool* track = makeTrackTool(m_workspace);
    BoardTool* wall = makeWallTool(m_workspace);
    BoardTool* divide = makeDivideTool(m_workspace);
    m_tools = {point,
               line,
               makeColourTool(m_workspace),
               makeTextTool(m_workspace),
               makePictureTool(m_workspace),
               hole,
               makeRegionTool(m_workspace),
               track,
               wall,
               divide,
               makeEraser(m_workspace, {wall, line, track}, {divide, hole, point})};

    m_canvas->leaveRoomForPoints();
    m_dropMisfits->setToolTip(tr("Takes every cell that is gone out of the starts, regions, tracks, walls and rules."));
    m_misfits->layout()->addWidget(m_dropMisfits);
    m_misfits->allowDismissing();
    QBoxLayout* body = makeRow(this, 12);
    body->addWidget(makeToolBar());
    QBoxLayout* middle = makeColumn();
    body->addLayout(middle, 1);
    middle->addWidget(m_canvas, 1);
    middle->addWidget(makeCanvasBar(m_canvas));
    middle->addWidget(makeRefusalNotice(m_workspace, "boardRefusal"));
    middle->addWidget(m_misfits);
    auto* side = new QWidget;
    side->setFixedWidth(sideWidth);
    body->addWidget(side);
    m_pages = addPages(makeColumn(side), "boardPage", {tr("Draw"), tr("All settings")}, {makeDrawingPage(), m_form});
    setFocusProxy(m_canvas);

    connect(m_canvas, &BoardCanvas::strokeEnded, &document, &editor::Document::endGesture);
    connect(m_shape, &ShapeCard::reshaping, this, [this, &document] {
        if (m_earlier)
            return;
        m_earlier = m_workspace.survey();
        m_earlierFindings = document.findings();
    });
    connect(m_misfits, &Notice::dismissed, this, [this] { m_earlier.reset(); });
    connect(m_dropMisfits, &QPushButton::clicked, this, [this] {
        m_workspace.edit(tr("Strike out what does not fit"),
                         [this](editor::Patch& patch, const editor::Survey& survey) {
                             editor::dropMisfits(patch, *m_earlier, survey);
                         });
    });
    watch(this, document, [this] { refresh(); });
}

QWidget* BoardTab::makeToolBar()
{
    auto* bar = new QWidget;
    QBoxLayout* column = makeColumn(bar, 0);
    for (BoardTool* tool : std::as_const(m_tools)) {
        const BoardTool::Card& card = tool->card();
        const QKeySequence key(card.key);
        QToolButton* button = makeIconButton("tool:" + card.icon, card.icon, card.title);
        button->setToolTip(tr("%1 (%2)").arg(card.title, key.toString(QKeySequence::NativeText)));
        button->setText(card.title);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({20, 20});
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        button->setMinimumHeight(28);
        button->setCheckable(true);
        m_toolButtons->addButton(button, column->count());
        column->addWidget(button);
        auto* shortcut = new QShortcut(key, this, button, [button] { button->isVisible() ? button->click() : void(); });
        shortcut->setContext(Qt::WidgetWithChildrenShortcut);
        connect(tool, &BoardTool::looksChanged, m_canvas, qOverload<>(&QWidget::update));
    }
    column->addStretch();
    connect(m_toolButtons, &QButtonGroup::idClicked, this, [this] {
        m_pages->button(0)->setChecked(true);
        takeTool();
    });
    return bar;
}

QWidget* BoardTab::makeDrawingPage()
{
    auto* page = new QWidget;
    QBoxLayout* column = makeColumn(page, 8);
    addCard(column)->addWidget(m_shape);
    QVBoxLayout* card = addCard(column);
    for (BoardTool* tool : std::as_const(m_tools)) {
        card->addWidget(tool);
        tool->hide();
    }
    return page;
}

void BoardTab::takeTool()
{
    BoardTool* taken = m_tools[m_toolButtons->checkedId()];
    for (BoardTool* tool : std::as_const(m_tools)) {
        if (tool != taken)
            tool->hide();
    }
    taken->refresh();
    taken->show();
    m_canvas->setTool(&taken->hand());
}

void BoardTab::refresh()
{
    const rules::GamePtr& game = m_workspace.document().sketch();
    const bool wasGraph = m_canvas->board() && m_canvas->board()->shape() == board::CellShape::Graph;
    m_canvas->showGame(game);
    m_shape->setEnabled(game != nullptr);
    m_toolButtons->button(0)->parentWidget()->setEnabled(game != nullptr);
    if (!game)
        return m_pages->button(1)->setChecked(true);
    m_shape->refresh();

    const board::CellShape shape = game->board().shape();
    for (int id = 0; id < m_tools.size(); ++id)
        m_toolButtons->button(id)->setVisible(m_tools[id]->suits(shape));
    if (m_toolButtons->checkedId() < 0 || wasGraph != (shape == board::CellShape::Graph)) {
        const auto first = std::ranges::find_if(m_tools, [&](BoardTool* tool) { return tool->suits(shape); });
        m_toolButtons->button(static_cast<int>(first - m_tools.begin()))->setChecked(true);
        takeTool();
    } else {
        m_tools[m_toolButtons->checkedId()]->refresh();
    }
    listMisfits();
}

void BoardTab::listMisfits()
{
    constexpr int mostListed = 5;
    const editor::Document& document = m_workspace.document();
    std::vector<editor::Finding> misfits;
    if (m_earlier)
        misfits = editor::misfitsOf(document.file(), document.findings(), *m_workspace.survey(), m_earlierFindings,
                                    *m_earlier);
    QStringList lines{tr("This no longer fits the board:")};
    for (const editor::Finding& misfit : std::span(misfits).first(std::min<std::size_t>(misfits.size(), mostListed)))
        lines << tr("• %1: %2").arg(placeLabel(misfit.path), problemText(document.file(), misfit));
    if (misfits.size() > mostListed)
        lines << tr("• and %1 more").arg(misfits.size() - mostListed);
    m_misfits->setText(misfits.empty() ? QString() : lines.join('\n'));
    m_dropMisfits->setVisible(!misfits.empty()
                              && editor::canDropMisfits(document.text(), *m_earlier, *m_workspace.survey()));
    if (misfits.empty())
        m_earlier.reset();
}

bool BoardTab::reveal(const editor::Path& path)
{
    if (!path.isWithin(editor::Path("board")))
        return false;
    m_pages->button(1)->setChecked(true);
    return m_form->reveal(path);
}

} // namespace tafla::gui::design
