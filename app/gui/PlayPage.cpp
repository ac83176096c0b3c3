#include "gui/PlayPage.h"

#include "device/QtText.h"
#include "gui/ArmPane.h"
#include "gui/BoardView.h"
#include "gui/ChoiceBar.h"
#include "gui/HintBar.h"
#include "gui/Host.h"
#include "gui/MatchPanel.h"
#include "gui/Parts.h"
#include "gui/RecordingBadge.h"
#include "gui/SeatFacts.h"
#include "gui/SeatPanel.h"
#include "gui/Shelf.h"
#include "gui/Tray.h"
#include "markup/Viewpoint.h"
#include "table/Rig.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>
#include <QKeyEvent>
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
      m_turnBoard(makeButton("turnBoard", tr("Turn the board"), themedIcon("turn"))),
      m_takeBack(makeButton("takeBack", tr("Take back"), themedIcon("undo"))),
      m_newGame(makeButton("newGame", tr("New game"), themedIcon("new"))),
      m_howToPlay(makeButton("showHowToPlay", tr("How to play"), themedIcon("info"))),
      m_print(makeButton("printMatch", tr("Print…"), themedIcon("print"))),
      m_review(makeButton("review", tr("&Review"), themedIcon("replay"))),
      m_body(new QHBoxLayout),
      m_banners(new QVBoxLayout),
      m_hint(new Notice("hint", Notice::Kind::Hint)),
      m_problem(new Notice("playProblem", Notice::Kind::Problem)),
      m_board(new BoardView),
      m_question(new ChoiceBar(m_input, ChoiceBar::Kind::Floating)),
      m_choices(new ChoiceBar(m_input, ChoiceBar::Kind::Docked)),
      m_tools(new QHBoxLayout),
      m_handsBar(makeHandsBar()),
      m_hintBar(new HintBar(host.session(), m_input.seatInput())),
      m_seatPanel(new SeatPanel(host.session(), m_input.seatInput()))
{
    for (const auto& [button, keys] : {std::pair{m_takeBack, QKeySequence::Undo},
                                       {m_newGame, QKeySequence::New},
                                       {m_howToPlay, QKeySequence::HelpContents},
                                       {m_print, QKeySequence::Print}}) {
        button->setShortcut(keys);
        button->setToolTip(button->shortcut().toString(QKeySequence::NativeText));
    }
    m_turnBoard->setToolTip(QKeySequence(Qt::Key_T).toString(QKeySequence::NativeText));
    m_question->setParent(m_board);
    m_place->setObjectName("place");
    m_hint->allowDismissing();
    m_problem->allowDismissing();

    auto* table = new QVBoxLayout;
    table->setSpacing(10);
    table->addWidget(new RecordingBadge(host.session()));
    table->addLayout(m_banners);
    table->addWidget(m_problem);
    table->addWidget(m_hint);
    auto* boardAndArm = new QHBoxLayout;
    boardAndArm->addWidget(m_board, 1);
    boardAndArm->addWidget(new ArmPane(host.session()));
    table->addLayout(boardAndArm, 1);
    table->addWidget(m_handsBar);
    table->addWidget(m_hintBar);
    auto* tray = new Tray(m_input);
    auto* panel = new MatchPanel(host, m_input, m_choices, tray);
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_body->addLayout(table, 8);
    m_body->addWidget(m_seatPanel);
    m_body->addWidget(panel, 5);
    m_matchPanel = panel;
    layOutPage(this, m_title, m_place, {m_howToPlay, m_print, m_review, m_turnBoard, m_takeBack, m_newGame})
        ->addLayout(m_body, 1);
    setFocusProxy(m_board);

    connectBoard();
    connect(m_hintBar, &HintBar::marksChanged, this, &PlayPage::refresh, Qt::QueuedConnection);
    connect(m_hintBar, &HintBar::treeWanted, this, &PlayPage::treeWanted);
    connect(tray, &Tray::draggedTo, m_board, &BoardView::followDrag);
    connect(tray, &Tray::droppedAt, m_board, &BoardView::endDrag);
    connect(m_turnBoard, &QPushButton::clicked, &m_input, &BoardInput::turnBoard);
    connect(m_takeBack, &QPushButton::clicked, &m_input, &BoardInput::takeBack);
    connect(m_print, &QPushButton::clicked, this, [this] { emit printWanted(m_host.session().match()->cursor()); });
    connect(m_review, &QPushButton::clicked, this, &PlayPage::reviewWanted);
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

void PlayPage::setGuide(QWidget* guide)
{
    guide->hide();
    m_body->addWidget(guide);
    m_howToPlay->setCheckable(true);
    connect(m_howToPlay, &QPushButton::toggled, guide, &QWidget::setVisible);
    connect(m_howToPlay, &QPushButton::toggled, this, &PlayPage::shareWidth);
}

void PlayPage::addBanner(QWidget* banner)
{
    m_banners->addWidget(banner);
}

void PlayPage::connectBoard()
{
    // The board is refreshed at once, since what the mouse does next depends on what it has picked up.
    connect(m_board, &BoardView::activated, this, [this](board::Site site) {
        m_input.click(site);
        refresh();
    });
    connect(m_board, &BoardView::dropped, this, [this](board::Site site) {
        m_input.drop(site);
        refresh();
    });
    connect(m_board, &BoardView::rightClicked, this, [this](board::Site site) {
        if (m_input.held().exists())
            m_input.flipHeld();
        else
            m_input.lift(site);
    });
    connect(m_board, &BoardView::pointed, this, [this](std::optional<board::Point> point) {
        m_input.pointAt(point);
        m_board->setOverlay(m_input.overlay());
        if (m_host.session().match())
            markTable();
    });
    connect(m_board, &BoardView::wheelTurned, &m_input, &BoardInput::rotateHeld);
    connect(m_board, &BoardView::removalAsked, &m_input, &BoardInput::lift);
    connect(m_board, &BoardView::cancelled, &m_input, &BoardInput::cancel);
    connect(m_board, &BoardView::resized, this, &PlayPage::placeQuestion);
    connect(&m_input, &BoardInput::shownBoardChanged, this, [this] {
        m_board->setGame(m_input.game(), m_input.shownBoard());
        m_host.setBoardTurn(m_input.degrees());
    });
}

void PlayPage::keyPressEvent(QKeyEvent* event)
{
    const int number = event->key() - Qt::Key_0;
    const bool plain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (plain && m_input.pressKey(event->key(), event->modifiers().testFlag(Qt::ShiftModifier)))
        return;
    if (!plain || number > 9
        || (!m_question->press(number) && !m_choices->press(number) && !m_seatPanel->press(number)))
        QWidget::keyPressEvent(event);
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
    if (m_host.isSimulated())
        return tr("On the table “%1”, which is simulated").arg(name);
    const bool hasSeat = std::ranges::any_of(m_host.session().match()->seats(), &match::Occupant::isLocalPerson);
    return (hasSeat ? tr("On the table “%1”. Click the board to enter a move by hand.") : tr("On the table “%1”"))
        .arg(name);
}

QString PlayPage::hintText() const
{
    if (m_host.place().kind != Place::Kind::Virtual || m_host.session().referee()
        || userSettings().value(hintSeenKey).toBool())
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
    m_turnBoard->setVisible(match && markup::turnBetweenSeats(match->game()) != 0);
    for (QPushButton* button : {m_howToPlay, m_print, m_newGame})
        button->setEnabled(match != nullptr);
    m_newGame->setVisible(!m_host.session().referee());
    m_seatPanel->adoptMatch();
    shareWidth();
    offerTools();
    refresh();
}

/// A scripted game has one column more, so its guide takes the place of the seats and the log.
void PlayPage::shareWidth()
{
    const bool scripted = m_input.seatInput().game() != nullptr;
    // Beside two columns, a banner above the board alone would widen the window.
    auto* page = static_cast<QBoxLayout*>(layout());
    auto* aboveBoard = static_cast<QBoxLayout*>(m_body->itemAt(0)->layout());
    static_cast<QBoxLayout*>(m_banners->parent())->removeItem(m_banners);
    m_banners->setParent(nullptr);
    (scripted ? page : aboveBoard)->insertLayout(1, m_banners);
    m_body->setSpacing(scripted ? 10 : 20);
    m_body->setStretchFactor(m_matchPanel, scripted ? 3 : 5);
    m_matchPanel->setMinimumWidth(!scripted ? 300 : m_host.session().hasInput() ? 330 : 270);
    m_matchPanel->setVisible(m_host.session().match() && !(scripted && m_howToPlay->isChecked()));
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

void PlayPage::placeQuestion()
{
    if (m_question->isHidden() || !m_input.entry())
        return;
    const std::vector<board::Site> path = m_input.entry()->selected();
    m_board->placeBeside(m_question, path.empty() ? board::Site() : path.back());
}

void PlayPage::refresh()
{
    const bool playing = m_host.session().match() != nullptr;
    m_takeBack->setEnabled(playing && m_host.session().canTakeBack());
    // A review shows every move whole.
    const bool secret =
        playing && m_host.session().match()->game().traits().hidden && !m_host.session().match()->over();
    m_review->setEnabled(playing && !secret && !m_host.session().match()->moves().empty());
    m_review->setToolTip(secret ? tr("A match with hidden cards can be reviewed once it is over.")
                                : tr("Go through this match and analyse it. The match stays as it is."));
    setStyleFlag(m_review, "inviting", playing && m_host.session().match()->over());
    m_handsBar->setVisible(m_input.usesHands());
    // The others cannot see who asks a computer.
    m_hintBar->setEnabled(!m_host.session().referee() || m_host.session().match()->over());
    m_choices->refresh();
    m_question->refresh();
    m_seatPanel->setHinted(m_hintBar->action());
    if (!playing)
        return;
    m_board->setScene(m_hintBar->marked(m_input.scene()));
    m_board->setOverlay(m_input.overlay());
    placeQuestion();
    markTable();
}

/// The projector and the lights show a hint, and the move that is being entered, as the screen does.
void PlayPage::markTable()
{
    using device::Highlight;
    const MoveEntry* entry = m_input.entry();
    // At the virtual table the mouse stands for a hand, which lights nothing.
    const bool begun = entry ? entry->begun() || m_input.held().exists()
                             : m_input.seatInput().entry() && !m_host.session().hasPlaceButtons();
    const bool entering = begun && !m_input.usesHands();
    table::Rig::Marks marks;
    for (int index = 0; const device::SiteScene& site : m_board->scene().sites) {
        if (site.highlight == Highlight::Hint
            || (entering && (site.highlight == Highlight::Target || site.highlight == Highlight::Selected)))
            marks[board::Site(index)] = site.highlight;
        ++index;
    }
    for (const board::Site site : entering ? m_board->overlay().ghostSites : std::vector<board::Site>())
        marks[site] = Highlight::Selected;
    m_host.session().rig()->mark(std::move(marks));
}

} // namespace tafla::gui
