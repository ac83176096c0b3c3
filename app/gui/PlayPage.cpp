#include "gui/PlayPage.h"

#include "device/QtText.h"
#include "gui/BoardView.h"
#include "gui/Host.h"
#include "gui/MatchPanel.h"
#include "gui/Parts.h"
#include "gui/Shelf.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace tafla::gui {
namespace {

constexpr const char* hintSeenKey = "hints/virtualTable";

} // namespace

PlayPage::PlayPage(Host& host)
    : m_host(host),
      m_input(host),
      m_title(makeLabel({}, "title")),
      m_place(makeLabel({}, "muted")),
      m_takeBack(makeButton("takeBack", tr("Take back"), themedIcon("undo"))),
      m_newGame(makeButton("newGame", tr("New game"), themedIcon("new"))),
      m_hint(new Notice("hint", Notice::Kind::Hint)),
      m_problem(new Notice("playProblem", Notice::Kind::Problem)),
      m_board(new BoardView),
      m_choices(new QHBoxLayout),
      m_tools(new QHBoxLayout),
      m_handsBar(makeHandsBar())
{
    for (const auto& [button, keys] : {std::pair{m_takeBack, QKeySequence::Undo}, {m_newGame, QKeySequence::New}}) {
        button->setShortcut(keys);
        button->setToolTip(button->shortcut().toString(QKeySequence::NativeText));
    }
    m_place->setObjectName("place");
    m_hint->allowDismissing();
    m_problem->allowDismissing();

    auto* table = new QVBoxLayout;
    table->setSpacing(10);
    table->addWidget(m_problem);
    table->addWidget(m_hint);
    table->addWidget(m_board, 1);
    table->addLayout(m_choices);
    table->addWidget(m_handsBar);
    auto* panel = new MatchPanel(host, m_input);
    panel->setMinimumWidth(300);
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* body = new QHBoxLayout;
    body->setSpacing(20);
    body->addLayout(table, 8);
    body->addWidget(panel, 5);
    layOutPage(this, m_title, m_place, {m_takeBack, m_newGame})->addLayout(body, 1);
    setFocusProxy(m_board);

    connect(m_board, &BoardView::activated, &m_input, &BoardInput::click);
    connect(m_board, &BoardView::removalAsked, &m_input, &BoardInput::lift);
    connect(m_board, &BoardView::cancelled, &m_input, &BoardInput::cancel);
    connect(m_board, &BoardView::pointed, this,
            [this] { m_board->setPreview(m_input.preview(m_board->pointedSite())); });
    connect(m_takeBack, &QPushButton::clicked, &m_input, &BoardInput::takeBack);
    connect(m_newGame, &QPushButton::clicked, this, [this] {
        if (const Result<> started = m_host.startAgain(); !started)
            showProblem(started.error());
    });
    connect(panel, &MatchPanel::adoptionWanted, this, [this] {
        if (const Result<> started = m_host.adoptPosition(); !started)
            showProblem(started.error());
    });
    connect(m_hint, &Notice::dismissed, this, [] { userSettings().setValue(hintSeenKey, true); });

    table::Session* session = &host.session();
    connect(&host, &Host::matchChanged, this, &PlayPage::adoptMatch);
    connect(&m_input, &BoardInput::changed, this, &PlayPage::refresh, Qt::QueuedConnection);
    connect(session, &table::Session::sceneChanged, this, &PlayPage::refresh, Qt::QueuedConnection);
    connect(session, &table::Session::deviceChanged, this, &PlayPage::refresh, Qt::QueuedConnection);
    connect(session, &table::Session::journalFaultChanged, this, &PlayPage::showProblem);
    connect(session, &table::Session::over, m_hint, [this] {
        if (!m_hint->isHidden())
            emit m_hint->dismissed();
    });
    connect(session, &table::Session::finished, this, [this](const Message& failure) {
        if (!failure.empty() && !m_host.isSimulated())
            showProblem(failure);
    });
    adoptMatch();
}

QWidget* PlayPage::makeHandsBar()
{
    auto* helping = new QCheckBox(tr("&Follow the lights for me"));
    helping->setObjectName("helping");
    helping->setChecked(true);
    helping->setFocusPolicy(Qt::TabFocus);
    helping->setToolTip(tr("Turn this off to put down the computer's pieces yourself, rightly or wrongly."));
    connect(helping, &QCheckBox::toggled, &m_input, &BoardInput::setHelping);

    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(0, 0, 0, 0);
    row->addLayout(m_tools);
    row->addStretch();
    row->addWidget(helping);
    return bar;
}

void PlayPage::showProblem(const Message& problem)
{
    m_problem->setText(toQString(problem));
}

QString PlayPage::placeText() const
{
    switch (m_host.place().kind) {
    case Place::Kind::Virtual: return tr("On the virtual table, with a simulated camera and lights");
    case Place::Kind::Real: break;
    case Place::Kind::Screen: return tr("On the screen");
    }
    const QString name = QFileInfo(m_host.place().tableFile).completeBaseName();
    return m_host.isSimulated() ? tr("On the table “%1”, which is simulated").arg(name)
                                : tr("On the table “%1”. Click the board to enter a move by hand.").arg(name);
}

QString PlayPage::hintText() const
{
    if (!m_host.isSimulated() || userSettings().value(hintSeenKey).toBool())
        return {};
    return m_host.session().match()->game().appearance().style == board::BoardStyle::Frame
               ? tr("Click a column to drop a disc. The simulated camera reads it, and the computer's answer lights "
                    "up, just as it would on a real table.")
               : tr("Click the board to make a move. The simulated camera reads it, and the computer's answer lights "
                    "up, just as it would on a real table.");
}

void PlayPage::adoptMatch()
{
    const match::Match* match = m_host.session().match();
    m_title->setText(match ? gameName(match->game()) : tr("Play"));
    m_place->setText(match ? placeText() : tr("Choose a game in the Library."));
    m_hint->setText(match ? hintText() : QString());
    showProblem(m_host.caveat());
    m_board->setGame(match ? match->cursor().sharedGame() : nullptr);
    m_newGame->setEnabled(match != nullptr);
    offerTools();
    refresh();
}

void PlayPage::offerTools()
{
    clearLayout(m_tools);
    const match::Match* match = m_host.session().match();
    if (!match)
        return;
    const auto addTool = [this](QPushButton* button, const QString& help, BoardInput::Tool tool, board::Piece piece) {
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(tool == BoardInput::Tool::Move);
        button->setToolTip(plainToolTip(help));
        button->setAccessibleName(help);
        connect(button, &QPushButton::clicked, this, [this, tool, piece] { m_input.setTool(tool, piece); });
        m_tools->addWidget(button);
    };
    addTool(makeButton("moveTool", tr("Play")), tr("Play by the rules"), BoardInput::Tool::Move, {});
    QLabel* invitation = makeLabel(tr("or make a mistake:"), "muted");
    invitation->setWordWrap(false);
    m_tools->addWidget(invitation);
    for (int index = 0; index < match->game().seatCount(); ++index) {
        const board::Seat seat(index);
        QPushButton* button = makeButton("", {}, pieceIcon(match->game(), pieceOf(seat)));
        button->setObjectName("putTool" + QString::number(seat.number()));
        addTool(button, tr("Put down a piece of %1, whatever the rules say").arg(seatName(match->game(), seat)),
                BoardInput::Tool::Put, pieceOf(seat));
    }
    addTool(makeButton("takeTool", {}, themedIcon("remove")), tr("Take a piece off the table (or right-click it)"),
            BoardInput::Tool::Take, {});
}

void PlayPage::offerChoices()
{
    using Kind = board::Click::Kind;
    clearLayout(m_choices);
    const std::vector<board::Click> choices = m_input.choices();
    if (choices.empty() && !m_input.canStopHere())
        return;
    const rules::Game& game = m_host.session().match()->game();
    m_choices->addStretch();
    for (const board::Click& choice : choices) {
        QString text;
        switch (choice.kind) {
        case Kind::Site: text = QString::fromStdString(game.board()[choice.sites.front()].name); break;
        case Kind::Shape: text = tr("Place this piece"); break;
        case Kind::Piece: text = toQString(Message::fromGame(game.appearance().pieces[choice.piece.kind].name)); break;
        case Kind::Count: text = QString::number(choice.count); break;
        case Kind::Button: text = toQString(choice.label); break;
        }
        const QIcon icon = choice.piece.exists() ? pieceIcon(game, choice.piece) : QIcon();
        QPushButton* button = makeButton("choice", withoutShortcuts(text), icon);
        button->setMinimumWidth(32);
        connect(button, &QPushButton::clicked, this, [this, choice] { m_input.choose(choice); });
        m_choices->addWidget(button);
    }
    if (m_input.canStopHere()) {
        QPushButton* stop = makeButton("stopHere", tr("&End the move here"), {}, "primary");
        connect(stop, &QPushButton::clicked, &m_input, &BoardInput::stopHere);
        m_choices->addWidget(stop);
    }
    m_choices->addStretch();
}

void PlayPage::refresh()
{
    const bool playing = m_host.session().match() != nullptr;
    m_takeBack->setEnabled(playing && m_host.session().canTakeBack());
    m_handsBar->setVisible(m_input.usesHands());
    offerChoices();
    if (!playing)
        return;
    m_board->setScene(m_input.scene());
    m_board->setPreview(m_input.preview(m_board->pointedSite()));
}

} // namespace tafla::gui
