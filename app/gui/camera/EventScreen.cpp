#include "gui/camera/EventScreen.h"

#include "device/QtText.h"
#include "gui/ArmPane.h"
#include "gui/BoardView.h"
#include "gui/Parts.h"
#include "gui/QuestionBar.h"
#include "gui/RecordingBadge.h"
#include "gui/Shelf.h"
#include "gui/UserFiles.h"
#include "gui/camera/Banner.h"
#include "gui/camera/OperatorPanel.h"
#include "table/Hands.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QPushButton>
#include <QScreen>

namespace tafla::gui {

using namespace std::chrono_literals;

std::filesystem::path eventFile()
{
    return toPath(dataFolder()) / "event.json";
}

EventScreen::EventScreen(QWidget* parent, const device::Catalogue& catalogue, table::EventState state,
                         const base::Clock& clock)
    : QWidget(parent, Qt::Window),
      m_event(m_session, clock, eventFile(), std::move(state)),
      m_stage(new QWidget),
      m_title(new Banner("eventTitle", 0.8, QFont::DemiBold)),
      m_icon(new Banner("eventSeat", 0.9, QFont::Normal)),
      m_headline(new Banner("eventHeadline", 0.55, QFont::Bold)),
      m_detail(new Banner("eventDetail", 0.3, QFont::Normal, Qt::AlignHCenter | Qt::AlignTop)),
      m_status(new Banner("eventStatus", 0.6, QFont::Normal, Qt::AlignLeft | Qt::AlignVCenter)),
      m_question(new QuestionBar(m_session)),
      m_board(new BoardView),
      m_tally(new QHBoxLayout),
      m_panel(new OperatorPanel(m_event, m_session, clock))
{
    setObjectName("eventScreen");
    setWindowTitle(tr("Tafla: event mode"));
    setWindowModality(Qt::ApplicationModal);
    setFocusPolicy(Qt::StrongFocus);
    layOut();

    m_session.setCatalogue(catalogue);
    m_session.setPace(900ms);
    connect(&m_event, &table::Event::opened, this, [this, catalogue] {
        m_simulated = std::ranges::any_of(m_session.devices(), [&](const table::DeviceState& device) {
            const auto plugin = catalogue.find(device.name);
            return plugin && (*plugin)->can(device::Ability::Simulated);
        });
        adoptTable();
    });
    // Queued, because the session also speaks while the event is halfway to another game.
    connect(&m_event, &table::Event::changed, this, &EventScreen::refresh, Qt::QueuedConnection);
    connect(m_board, &BoardView::activated, this, &EventScreen::touch);
    connect(m_panel, &OperatorPanel::leaveWanted, this, &EventScreen::leave);
    connect(m_panel, &OperatorPanel::shownChanged, this, [this] {
        if (m_panel->isHidden())
            setFocus();
    });
    m_ticker.callOnTimeout(&m_event, &table::Event::tick);
    m_ticker.start(250ms);
    m_event.begin();
    if (m_simulated && m_session.match())
        m_session.hands()->setToMatch();

    setGeometry(parent->screen()->geometry());
    showFullScreen();
    activateWindow();
    setFocus();
}

EventScreen::~EventScreen()
{
    // They borrow the event and the session.
    delete m_panel;
    delete m_stage;
}

void EventScreen::layOut()
{
    QPushButton* controls = makeButton("operator", tr("Operator"));
    controls->setFocusPolicy(Qt::NoFocus); // The space bar confirms a move, and Esc asks for the PIN.
    connect(controls, &QPushButton::clicked, m_panel, &OperatorPanel::askForPin);
    m_board->setObjectName("eventBoard");
    m_board->setFocusPolicy(Qt::NoFocus);
    m_board->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* words = new QVBoxLayout;
    words->addWidget(m_title, 9);
    words->addWidget(m_icon, 17);
    words->addWidget(m_headline, 38);
    words->addWidget(m_detail, 36);
    words->addWidget(m_question);
    auto* play = new QHBoxLayout;
    play->setSpacing(32);
    play->addWidget(m_board, 9);
    play->addLayout(words, 11);
    auto* arm = new ArmPane(m_session);
    for (QPushButton* button : arm->findChildren<QPushButton*>())
        button->setFocusPolicy(Qt::NoFocus);
    play->addWidget(arm);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    foot->addWidget(new RecordingBadge(m_session));
    foot->addWidget(controls);
    auto* stage = new QVBoxLayout(m_stage);
    stage->setContentsMargins(0, 0, 0, 0);
    stage->setSpacing(14);
    stage->addLayout(play, 4);
    stage->addLayout(m_tally, 1);
    stage->addLayout(foot);
    m_tally->setSpacing(14);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(32, 28, 32, 14);
    row->setSpacing(24);
    row->addWidget(m_stage, 1);
    row->addWidget(m_panel);
}

void EventScreen::addCount(const QString& name, const QString& label, const QIcon& icon)
{
    auto* count = new Banner("", 1, QFont::Bold);
    count->setObjectName(name);
    auto* caption = new Banner("", 0.95, QFont::DemiBold);
    caption->setText(label, Ink::Muted);
    auto* figure = new QHBoxLayout;
    if (!icon.isNull()) {
        auto* token = new Banner("", 0.75, QFont::Normal);
        token->setIcon(icon);
        figure->addStretch(1);
        figure->addWidget(token, 3);
    }
    figure->addWidget(count, 4);
    figure->addStretch(icon.isNull() ? 0 : 1);
    QVBoxLayout* card = addCard(m_tally);
    card->setSpacing(0);
    card->addLayout(figure, 7);
    card->addWidget(caption, 3);
    m_tally->setStretchFactor(card->parentWidget(), 1);
    m_counts.push_back(count);
}

void EventScreen::adoptTable()
{
    const rules::GamePtr& game = m_session.table()->game;
    m_title->setText(gameName(*game), Ink::Muted);
    m_board->setGame(game);
    m_board->setEnabled(m_simulated);
    if (m_simulated)
        m_session.hands()->setHelpDelay(1500ms);

    clearLayout(m_tally);
    m_counts.clear();
    m_seatIcons = seatIcons(*game);
    const std::vector<std::string>& opponents = m_event.state().opponents;
    const bool mixed = !std::ranges::all_of(opponents, &std::string::empty);
    for (int index = 0; index < game->seatCount(); ++index) {
        const board::Seat seat(index);
        const bool computer = index < std::ssize(opponents) && !opponents[index].empty();
        addCount("wins" + QString::number(seat.number()),
                 !mixed     ? seatName(*game, seat)
                 : computer ? tr("Computer")
                            : tr("Visitors"),
                 m_seatIcons[index]);
    }
    addCount("draws", tr("Draws"), {});
    addCount("gamesPlayed", tr("Games"), {});
}

void EventScreen::refresh()
{
    if (m_leaving)
        return;
    const table::Event::Prompt prompt = m_event.prompt();
    m_headline->setText(toQString(prompt.headline), prompt.urgent ? Ink::Bad : Ink::Text);
    m_detail->setText(toQString(prompt.detail), prompt.urgent ? Ink::Text : Ink::Accent);
    m_icon->setIcon(prompt.seat.index() < std::ssize(m_seatIcons) ? m_seatIcons[prompt.seat.index()] : QIcon());
    const QString fault = toQString(m_event.fault());
    if (fault.isEmpty() && m_simulated)
        m_status->setText(tr("A rehearsal on the virtual table: click the board to move and to clear it."), Ink::Muted);
    else
        m_status->setText(fault, Ink::Bad);
    if (const device::ScenePtr scene = m_session.scene(); scene && *scene != m_board->scene())
        m_board->setScene(*scene);

    const table::Tally tally = m_event.tally();
    std::vector<int> figures = tally.wins;
    figures.resize(m_seatIcons.size());
    figures.insert(figures.end(), {tally.draws, tally.games});
    for (std::size_t count = 0; count < m_counts.size(); ++count)
        m_counts[count]->setText(QString::number(figures[count]));
}

void EventScreen::touch(board::Site site)
{
    if (m_event.phase() == table::Event::Phase::Clearing)
        m_session.hands()->setToMatch();
    else if (m_event.phase() != table::Event::Phase::Closed)
        m_session.hands()->touch(site);
}

void EventScreen::leave()
{
    const Result<> ended = m_event.end();
    m_leaving = true;
    m_ticker.stop();
    hide();
    const Result<> freed = m_session.table() ? m_session.open(table::Table(m_session.table()->game)) : Result<>();
    deleteLater();
    emit left(!ended ? ended.error() : freed ? Message() : freed.error());
}

void EventScreen::closeEvent(QCloseEvent* event)
{
    event->ignore();
    if (m_panel->isUnlocked())
        leave();
    else
        m_panel->askForPin();
}

/// The desktop may offer to minimise the window or shrink it.
void EventScreen::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() != QEvent::WindowStateChange)
        return;
    QTimer::singleShot(200ms, this, [this] {
        if (!m_leaving && (isMinimized() || !isFullScreen())) {
            showFullScreen();
            m_panel->askForPin();
        }
    });
}

void EventScreen::keyPressEvent(QKeyEvent* event)
{
    const bool confirms = event->key() == Qt::Key_Space || event->key() == Qt::Key_Return;
    if (event->key() == Qt::Key_Escape && !m_panel->isHidden())
        m_panel->lock();
    else if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_F11)
        m_panel->askForPin();
    else if (confirms && m_panel->isHidden())
        m_session.confirm();
}

void EventScreen::resizeEvent(QResizeEvent* /*event*/)
{
    m_question->setStyleSheet(QString("* { font-size: %1px; }").arg(std::max(14, height() / 28)));
}

} // namespace tafla::gui
