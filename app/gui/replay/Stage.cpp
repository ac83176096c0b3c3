#include "gui/replay/Stage.h"

#include "device/QtText.h"
#include "gui/BoardView.h"
#include "gui/ChoiceBar.h"
#include "gui/Parts.h"
#include "gui/Tray.h"
#include "markup/Moment.h"
#include "record/Tags.h"
#include "rules/Scripted.h"
#include "table/MatchScene.h"
#include "table/Telling.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace tafla::gui::replay {
namespace {

constexpr unsigned mostRollsOffered = 60;

QString outcomeText(const rules::Game& game, const rules::Outcome& outcome)
{
    const QString winners = seatListText(game, outcome.winners);
    return winners.isEmpty() ? Stage::tr("A draw.") : Stage::tr("Won by %1.").arg(winners);
}

/// What a script told everybody about the walker's move. Empty in a game of blocks.
QString noticesOf(const rules::Game& game, const record::Walker& walker)
{
    const std::optional<rules::Move> move = rules::scripted(game) ? walker.move() : std::nullopt;
    if (!move)
        return {};
    const table::Telling telling = table::tellingOf(walker.cursorBeforeMove(), *move);
    QStringList sentences;
    for (const Message& notice : telling.to({}).notices)
        sentences << toQString(notice);
    return sentences.join(' ');
}

} // namespace

Stage::Stage()
    : m_board(new BoardView),
      m_question(new ChoiceBar(m_input, ChoiceBar::Kind::Floating)),
      m_choices(new ChoiceBar(m_input, ChoiceBar::Kind::Docked)),
      m_tray(new Tray(m_input)),
      m_state(makeLabel({}, "muted")),
      m_rolls(new QHBoxLayout)
{
    m_board->shareKeys();
    m_choices->hideKeys(); // The numbers mark the move, also in a game where one may always pass.
    m_question->setParent(m_board);
    m_state->setObjectName("replayState");
    // Always two lines and room for a button, so that the board keeps its size from move to move.
    m_state->setFixedHeight(std::max(2 * fontMetrics().lineSpacing() + 2, 36));
    auto* row = new QHBoxLayout;
    row->addWidget(m_state, 1);
    row->addLayout(m_rolls);
    row->addWidget(m_choices);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(m_board, 1);
    column->addLayout(row);
    setFocusProxy(m_board);

    connectBoard();
    connect(m_tray, &Tray::draggedTo, m_board, &BoardView::followDrag);
    connect(m_tray, &Tray::droppedAt, m_board, &BoardView::endDrag);
    connect(&m_input, &MoveInput::changed, this, &Stage::refresh);
    connect(&m_input, &MoveInput::entered, this, [this](rules::Move move) { m_document->play(move); });
    connect(&m_input, &MoveInput::shownBoardChanged, this,
            [this] { m_board->setGame(m_input.game(), m_input.shownBoard()); });
}

QWidget* Stage::tray() const
{
    return m_tray;
}

void Stage::connectBoard()
{
    connect(m_board, &BoardView::activated, &m_input, &MoveInput::click);
    connect(m_board, &BoardView::dropped, &m_input, &MoveInput::drop);
    connect(m_board, &BoardView::cancelled, &m_input, &MoveInput::cancel);
    connect(m_board, &BoardView::pointed, this, [this](std::optional<board::Point> point) {
        m_input.pointAt(point);
        m_board->setOverlay(m_input.overlay());
    });
    connect(m_board, &BoardView::wheelTurned, this, [this](int notches) {
        if (m_input.held().exists())
            m_input.rotateHeld(notches);
        else if (m_document)
            m_document->step(notches);
    });
    connect(m_board, &BoardView::rightClicked, this, [this] {
        if (m_input.held().exists())
            m_input.flipHeld();
    });
    connect(m_board, &BoardView::stroking, this, [this](board::Site from, board::Site to, Qt::KeyboardModifiers keys) {
        showMarkup(strokeOf(from, to, keys));
    });
    connect(m_board, &BoardView::stroked, this, [this](board::Site from, board::Site to, Qt::KeyboardModifiers keys) {
        if (const std::optional<record::Drawing> drawing = strokeOf(from, to, keys))
            m_document->toggleDrawing(*drawing);
        showMarkup();
    });
}

/// The colours go by the keys held, as on Lichess, and Ctrl does for Alt where a desktop takes that.
std::optional<record::Drawing> Stage::strokeOf(board::Site from, board::Site to, Qt::KeyboardModifiers modifiers) const
{
    using record::Drawing;
    if (!to.exists() || m_input.held().exists())
        return std::nullopt;
    const bool shift = modifiers.testFlag(Qt::ShiftModifier);
    const bool other = modifiers.testAnyFlags(Qt::AltModifier | Qt::ControlModifier);
    const board::Board& board = m_document->game()->board();
    return Drawing{.shape = from == to ? Drawing::Shape::Highlight : Drawing::Shape::Arrow,
                   .site = board[from].name,
                   .to = from == to ? "" : board[to].name,
                   .colour = shift && other ? Drawing::Colour::Yellow
                             : shift        ? Drawing::Colour::Red
                             : other        ? Drawing::Colour::Blue
                                            : Drawing::Colour::Green};
}

void Stage::setDocument(Document* document, int degrees)
{
    m_document = document;
    m_suggestion.clear();
    m_input.offer({});
    const rules::GamePtr game = document ? document->game() : nullptr;
    m_input.showBoard(game, degrees);
    m_tray->hide();
    if (!document)
        return;
    connect(document, &Document::moved, this, &Stage::showNode);
    showNode();
}

void Stage::showNode()
{
    const rules::Cursor cursor = m_document->walker().cursor();
    m_scene = markup::sceneAt(m_document->record(), m_document->walker());
    table::markWinningLines(m_scene, cursor.game());
    m_markup = markup::markupAt(m_document->record(), m_document->walker());
    const bool choosing = !cursor.outcome().over && !cursor.actors().chance;
    m_input.offer(choosing ? std::optional(MoveEntry(cursor, cursor.actors().seats)) : std::nullopt);
    offerRolls(cursor);
    refresh();
    m_scene.prompt = Message::verbatim(m_document->moveName(m_document->node()).toStdString());
    emit sceneChanged(m_scene);
}

void Stage::offerRolls(const rules::Cursor& cursor)
{
    clearLayout(m_rolls);
    if (cursor.outcome().over || !cursor.actors().chance)
        return;
    QPushButton* button = makeButton("roll", tr("Choose the roll"));
    auto* menu = new QMenu(button);
    std::vector<rules::Move> rolls = cursor.moves();
    rolls.resize(std::min<std::size_t>(rolls.size(), mostRollsOffered));
    for (const rules::Move roll : rolls)
        menu->addAction(withoutShortcuts(QString::fromStdString(cursor.text(roll))), this,
                        [this, roll] { m_document->play(roll); });
    button->setMenu(menu);
    m_rolls->addWidget(button);
}

QString Stage::state() const
{
    const record::Record& record = m_document->record();
    const rules::Game& game = *m_document->game();
    const bool atEnd = m_document->node() == record.current;
    if (m_scene.over) {
        const rules::Cursor cursor = m_document->walker().cursor();
        return outcomeText(game, {true, m_scene.winners}) + ' '
               + toQString(atEnd ? record::endingOf(record, cursor) : cursor.ending());
    }
    if (const rules::Outcome stated = record::statedOutcome(record); atEnd && stated.over)
        return outcomeText(game, stated);
    QStringList parts{m_scene.toMove.exists() ? tr("%1 to move.").arg(seatName(game, m_scene.toMove))
                                              : tr("Chance decides.")};
    if (const QString notices = noticesOf(game, m_document->walker()); !notices.isEmpty())
        parts.prepend(notices);
    if (!m_document->isOnMainLine(m_document->node()))
        parts << tr("This is a variation.");
    return parts.join(' ');
}

void Stage::refresh()
{
    if (!m_document)
        return;
    device::Scene scene = m_scene;
    m_input.markEntry(scene, false);
    m_board->setScene(std::move(scene));
    m_board->setOverlay(m_input.overlay());
    showMarkup();
    m_choices->refresh();
    m_question->refresh();
    if (const MoveEntry* entry = m_input.entry(); entry && !m_question->isHidden())
        m_board->placeBeside(m_question, entry->selected().empty() ? board::Site() : entry->selected().back());
    m_tray->setVisible(m_tray->refresh());
    m_state->setText(!m_input.refusal().empty() ? toQString(m_input.refusal())
                     : m_caption.isEmpty()      ? state()
                                                : m_caption);
}

void Stage::showMarkup(const std::optional<record::Drawing>& pending)
{
    std::vector<record::Drawing> passing = m_suggestion;
    if (pending)
        passing.push_back(*pending);
    render::Markup shown = m_markup;
    std::ranges::copy(markup::markupOf(m_document->game()->board(), passing).strokes,
                      std::back_inserter(shown.strokes));
    m_board->setMarkup(std::move(shown));
}

void Stage::setSuggestion(std::vector<record::Drawing> drawings)
{
    m_suggestion = std::move(drawings);
    if (m_document)
        showMarkup();
}

void Stage::setCaption(const QString& caption)
{
    m_caption = caption;
    refresh();
}

bool Stage::pressKey(int key, bool shifted)
{
    if (key == Qt::Key_F && !m_input.held().exists())
        key = Qt::Key_T;
    return m_input.pressKey(key, shifted) || (key <= Qt::Key_9 && m_question->press(key - Qt::Key_0));
}

} // namespace tafla::gui::replay
