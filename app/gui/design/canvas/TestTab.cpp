#include "gui/design/canvas/TestTab.h"

#include "device/QtText.h"
#include "editor/board/PieceMoves.h"
#include "gui/BoardView.h"
#include "gui/Parts.h"
#include "gui/design/Controls.h"
#include "gui/design/RuleList.h"
#include "gui/design/Watch.h"
#include "gui/design/canvas/Choosers.h"
#include "gui/design/canvas/TestCards.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace tafla::gui::design {

TestTab::TestTab(editor::Document& document)
    : m_workspace(std::make_unique<Workspace>(document)),
      m_input(std::make_unique<TestInput>()),
      m_board(new BoardView),
      m_reason(makeLabel()),
      m_caveat(new Notice("testCaveat", Notice::Kind::Hint)),
      m_side(new QWidget),
      m_takeBack(makeButton("testTakeBack", tr("Take back"), themedIcon("undo"))),
      m_play(new PlayCard(*m_input)),
      m_setUp(new SetUpCard(*m_input)),
      m_numbers(new NumbersCard(*m_input)),
      m_positions(new PositionsCard(*m_workspace, *m_input))
{
    m_board->setObjectName("testBoard");
    m_reason->setObjectName("whyNot");
    m_reason->setAlignment(Qt::AlignCenter);
    // Of one height, so that the board does not jump under the pointer.
    m_reason->setFixedHeight(2 * m_reason->fontMetrics().lineSpacing() + 4);
    QBoxLayout* body = makeRow(this, 12);
    QBoxLayout* table = makeColumn();
    body->addLayout(table, 1);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_caveat, makeRefusalNotice(*m_workspace, "testRefusal"), m_board, m_reason})
        table->addWidget(widget, widget == m_board ? 1 : 0);

    m_side->setFixedWidth(sideWidth);
    body->addWidget(m_side);
    QBoxLayout* side = makeColumn(m_side);
    m_mode = addSwitch(side, "testMode", {tr("Play"), tr("Set up")});
    QVBoxLayout* column = addScrollingColumn(side);
    QVBoxLayout* first = addCard(column);
    first->addWidget(m_play);
    first->addWidget(m_setUp);
    QPushButton* restart = makeButton("testRestart", tr("Start again"), themedIcon("rotate"));
    QBoxLayout* buttons = makeRow();
    buttons->addWidget(m_takeBack);
    buttons->addWidget(restart);
    first->addLayout(buttons);
    addCard(column)->addWidget(m_positions);
    addCard(column)->addWidget(m_numbers);
    column->addStretch();
    m_setUp->hide();
    setFocusProxy(m_board);

    connectBoard();
    connect(m_input.get(), &TestInput::changed, this, &TestTab::refresh);
    connect(m_mode, &QButtonGroup::idClicked, this,
            [this](int id) { m_input->setTool(id == 0 ? TestInput::Tool() : m_setUp->tool()); });
    connect(m_takeBack, &QPushButton::clicked, m_input.get(), &TestInput::takeBack);
    connect(restart, &QPushButton::clicked, this,
            [this] { m_input->change([](editor::Sandbox& sandbox) { return sandbox.open({}); }); });
    watch(this, document, [this] { adoptRules(); });
}

TestTab::~TestTab() = default;

std::optional<rules::Cursor> TestTab::position() const
{
    return m_input->hasGame() ? std::optional(m_input->sandbox().cursor()) : std::nullopt;
}

void TestTab::connectBoard()
{
    TestInput* input = m_input.get();
    connect(m_board, &BoardView::activated, input, &TestInput::click);
    connect(m_board, &BoardView::dropped, input, &TestInput::drop);
    connect(m_board, &BoardView::rightClicked, input, &TestInput::clickOtherwise);
    connect(m_board, &BoardView::removalAsked, input, &TestInput::clickOtherwise);
    connect(m_board, &BoardView::cancelled, input, &TestInput::cancel);
    connect(m_board, &BoardView::wheelTurned, this, [this](int notches) {
        m_input->placer().rotate(notches);
        refresh();
    });
    connect(m_board, &BoardView::pointed, this, [this](std::optional<board::Point> point) {
        m_input->pointAt(point);
        m_board->setOverlay(m_input->overlay());
        m_reason->setText(reasonText());
    });
}

void TestTab::keyPressEvent(QKeyEvent* event)
{
    const bool holds = m_input->placer().held().exists();
    if (holds && event->key() == Qt::Key_R)
        m_input->placer().rotate(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else if (holds && event->key() == Qt::Key_F)
        m_input->placer().flip();
    else
        return QWidget::keyPressEvent(event);
    refresh();
}

void TestTab::adoptRules()
{
    const rules::GamePtr& game = m_workspace->document().sketch();
    m_side->setEnabled(game != nullptr);
    m_board->setEnabled(game != nullptr);
    if (!game)
        return m_caveat->setText(tr("There is nothing to test until the board and the seats are put right."));
    {
        const QSignalBlocker quiet(m_input.get());
        m_input->adopt(game);
    }
    m_board->setGame(game, m_input->shownBoard());
    refresh();
}

/// A rule with no sentence of its own only says that the piece cannot go there, so its moves are read back.
QString TestTab::howItMoves() const
{
    constexpr int roomForSigns = 200;
    const rules::GamePtr game = m_workspace->document().game();
    const board::Site target = m_input->siteUnder();
    if (!game || !m_input->entry() || m_input->entry()->selected().empty() || !target.exists()
        || m_input->reason() != Message("rules", "That piece cannot go to %1.").with(game->board()[target].name))
        return {};
    const board::Piece piece = m_input->sandbox().snapshot()[m_input->entry()->selected().front()].top();
    if (!piece.exists())
        return {};
    const rules::Value& file = m_workspace->file();
    QString text;
    for (const std::size_t move : editor::movesOf(file, file["pieces"].items[piece.kind].key))
        text += ' ' + sentencesOf(file, editor::Path("moves") / move).value(0);
    return text.size() <= roomForSigns ? text : QString();
}

QString TestTab::reasonText() const
{
    return m_input->reason().empty() && m_input->placer().held().exists()
               ? tr("The wheel or R turns the piece, and the right button or F flips it.")
               : toQString(m_input->reason()) + (m_input->reason().empty() ? QString() : howItMoves());
}

void TestTab::refresh()
{
    if (!m_input->hasGame())
        return;
    QStringList caveats{toQString(m_input->lost())};
    if (!m_workspace->document().game())
        caveats << tr("The game has errors, so this is played without the rules that are at fault.");
    m_caveat->setText(caveats.join(' ').trimmed());
    m_board->setScene(m_input->scene());
    m_board->setOverlay(m_input->overlay());
    m_reason->setText(reasonText());
    m_takeBack->setEnabled(m_input->sandbox().canGoBack());
    m_input->isPlaying() ? m_play->refresh() : m_setUp->refresh();
    (m_input->isPlaying() ? static_cast<QWidget*>(m_setUp) : m_play)->hide();
    (m_input->isPlaying() ? static_cast<QWidget*>(m_play) : m_setUp)->show();
    m_numbers->refresh();
    m_positions->refresh();
}

} // namespace tafla::gui::design
