#include "gui/lab/PositionPane.h"

#include "device/QtText.h"
#include "gui/BoardView.h"
#include "gui/Host.h"
#include "gui/Parts.h"

#include <QRandomGenerator>

namespace tafla::gui::lab {
namespace {

enum StartRow : std::uint8_t { FromBeginning, FromRandomPlay, FromMatch, FromFirstNamed };

/// More would make the list slow, and nobody would scroll so far.
constexpr std::size_t mostListedMoves = 2000;

rules::Cursor randomMiddleGame(const rules::GamePtr& game)
{
    base::Random random(QRandomGenerator::global()->generate());
    rules::Cursor cursor(game);
    const int plies = std::clamp(game->board().cellCount() / 2, 4, 40);
    while (cursor.ply() < plies && !cursor.outcome().over)
        cursor.play(cursor.randomMove(random));
    for (int back = 0; back < 2 && cursor.ply() > 0 && (back > 0 || cursor.outcome().over); ++back)
        cursor.undo();
    return cursor;
}

} // namespace

PositionPane::PositionPane(Subject& subject, Host& host)
    : m_host(host),
      m_cursor(subject.game()),
      m_board(new BoardView),
      m_state(makeLabel({}, "muted")),
      m_starts(makeComboBox("goTo", tr("Go to a position"))),
      m_moves(makeComboBox("legalMoves", tr("Play a move"))),
      m_back(makeButton("stepBack", {}, themedIcon("undo")))
{
    m_starts->setPlaceholderText(tr("Go to…"));
    m_moves->setPlaceholderText(tr("Play…"));
    m_state->setObjectName("positionState");
    m_back->setAccessibleName(tr("Take back"));
    m_back->setToolTip(tr("Take back"));
    m_board->setMinimumSize(160, 140);

    auto* row = new QHBoxLayout;
    row->addWidget(m_starts, 1);
    row->addWidget(m_moves, 1);
    row->addWidget(m_back);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_board, 1);
    column->addWidget(m_state);
    column->addLayout(row);

    connect(m_board, &BoardView::activated, this, [this](board::Site site) { follow(m_entry->click(site)); });
    connect(m_board, &BoardView::dropped, this, [this](board::Site site) { follow(m_entry->drop(site)); });
    connect(m_board, &BoardView::cancelled, this, [this] {
        m_entry->cancel();
        showBoard();
    });
    connect(m_starts, &QComboBox::activated, this, &PositionPane::goToStart);
    connect(m_moves, &QComboBox::activated, this, [this](int chosen) { play(m_listed[chosen]); });
    connect(m_back, &QPushButton::clicked, this, [this] {
        m_cursor.undo();
        moved();
    });
    connect(&subject, &Subject::changed, this, [this, &subject] { adoptGame(subject.game()); });
    adoptGame(subject.game());
}

void PositionPane::adoptGame(const rules::GamePtr& game)
{
    m_cursor = rules::Cursor(game);
    m_board->setGame(game);
    listStarts();
    moved();
}

void PositionPane::listStarts()
{
    m_starts->clear();
    m_starts->addItems({tr("The start"), tr("A random position"), tr("The match on the Play page")});
    for (const rules::NamedPosition& position : m_cursor.game().description().positions)
        m_starts->addItem(QString::fromStdString(position.name));
}

void PositionPane::goToStart(int row)
{
    const rules::GamePtr game = m_cursor.sharedGame();
    const match::Match* match = m_host.session().match();
    m_starts->setCurrentIndex(-1);
    Result<rules::Cursor> start = rules::Cursor(game);
    if (row == FromRandomPlay)
        start = randomMiddleGame(game);
    else if (row >= FromFirstNamed)
        start = rules::Cursor::open(game, game->description().positions[row - FromFirstNamed].name);
    else if (row == FromMatch && match && match->game().description().name == game->description().name)
        start = rules::Cursor::open(game, match->cursor().positionText());
    else if (row == FromMatch)
        start = fail(Message("gui", "The match on the Play page is of another game."));
    if (!start)
        return showBoard(start.error());
    m_cursor = std::move(*start);
    moved();
}

void PositionPane::play(rules::Move move)
{
    m_cursor.play(move);
    moved();
}

void PositionPane::follow(const MoveEntry::Response& response)
{
    if (response.move)
        play(*response.move);
    else
        showBoard(response.refusal);
}

void PositionPane::moved()
{
    m_entry.emplace(m_cursor, m_cursor.actors().seats);
    m_back->setEnabled(m_cursor.ply() > 0);
    m_listed = m_cursor.moves();
    m_listed.resize(std::min(m_listed.size(), mostListedMoves));
    std::vector<std::pair<std::string, rules::Move>> named;
    named.reserve(m_listed.size());
    for (const rules::Move move : m_listed)
        named.emplace_back(m_cursor.text(move), move);
    std::ranges::sort(named, {}, [](const auto& entry) { return entry.first; });
    m_moves->clear();
    for (const auto& [text, move] : named) {
        m_listed[m_moves->count()] = move;
        m_moves->addItem(QString::fromStdString(text));
    }
    m_moves->setEnabled(!named.empty());
    showBoard();
    emit changed();
}

QString PositionPane::state() const
{
    const rules::Outcome outcome = m_cursor.outcome();
    const rules::Actors actors = m_cursor.actors();
    if (outcome.over && outcome.winners.empty())
        return tr("The game is drawn.");
    if (outcome.over)
        return (outcome.winners.size() == 1 ? tr("%1 has won.") : tr("Won by %1."))
            .arg(seatListText(m_cursor.game(), outcome.winners));
    if (actors.chance)
        return tr("Chance is to move. Choose what happens under Play.");
    const QString seat = seatName(m_cursor.game(), actors.seats.first());
    const bool needsList = m_entry->targets().empty() || (m_entry->begun() && !m_entry->routes().empty());
    return needsList ? tr("%1 to move. Choose the move under Play.").arg(seat) : tr("%1 to move.").arg(seat);
}

void PositionPane::showBoard(const Message& refusal)
{
    board::Position position = m_entry->position();
    device::Scene scene{.counters = position.counters, .dice = position.dice, .toMove = position.toMove};
    for (board::Pile& pile : position.piles)
        scene.sites.push_back({.pile = std::move(pile), .shown = true});
    for (const board::Site site : m_entry->hints())
        scene.sites[site.index()].highlight = device::Highlight::Target;
    for (const board::Site site : m_entry->selected())
        scene.sites[site.index()].highlight = device::Highlight::Selected;
    m_board->setScene(std::move(scene));
    m_board->setOverlay({.carried = m_entry->carried()});
    m_state->setText(refusal.empty() ? state() : toQString(refusal));
}

} // namespace tafla::gui::lab
