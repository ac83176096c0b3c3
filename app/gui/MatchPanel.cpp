#include "gui/MatchPanel.h"

#include "device/QtText.h"
#include "gui/BoardInput.h"
#include "gui/ChoiceBar.h"
#include "gui/DeviceStatus.h"
#include "gui/DeviceView.h"
#include "gui/Host.h"
#include "gui/MatchLog.h"
#include "gui/Parts.h"
#include "gui/PictureView.h"
#include "gui/QuestionBar.h"
#include "gui/SeatList.h"
#include "gui/Tray.h"
#include "table/DeviceThread.h"
#include "table/Hands.h"
#include "table/Placer.h"
#include "table/Referee.h"
#include "table/Rig.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace tafla::gui {

using table::Session;

namespace {

bool isDelayed(const Session& session)
{
    return session.referee() && !session.referee()->delay().empty();
}

} // namespace

MatchPanel::MatchPanel(Host& host, BoardInput& input, ChoiceBar* choices, Tray* tray)
    : m_host(host),
      m_session(host.session()),
      m_input(input),
      m_turnIcon(new IconView(34)),
      m_turn(makeLabel({}, "heading")),
      m_prompt(makeLabel()),
      m_seats(new SeatList(host.session())),
      m_tray(tray),
      m_complaint(new Notice("complaint", Notice::Kind::Problem)),
      m_question(new QuestionBar(host.session())),
      m_confirming(new QCheckBox(tr("Confirm each move"))),
      m_realDice(new QCheckBox(tr("Real dice"))),
      m_putRight(makeButton("putRight", tr("&Put the pieces right"))),
      m_adopt(makeButton("adopt", tr("&Adopt this position"))),
      m_picture(new PictureView),
      m_devicesCaption(makeLabel({}, "caption")),
      m_simulators(new QHBoxLayout),
      m_devices(new QVBoxLayout),
      m_log(new MatchLog(host.session(), input.seatInput()))
{
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins(0, 0, 0, 0);
    QVBoxLayout* column = addScrollingColumn(frame);
    column->setSpacing(12);

    m_turn->setObjectName("turn");
    m_prompt->setObjectName("prompt");
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_turn);
    words->addWidget(m_prompt);
    auto* state = new QHBoxLayout;
    state->setSpacing(12);
    state->addWidget(m_turnIcon);
    state->addLayout(words, 1);
    // The tray comes before anything whose height changes, so that it does not move under the mouse.
    QVBoxLayout* seatsCard = addCard(column);
    seatsCard->setContentsMargins(8, 8, 8, 8);
    seatsCard->addWidget(m_seats);
    addCard(column)->addWidget(m_tray);
    QVBoxLayout* stateCard = addCard(column);
    m_stateCard = stateCard->parentWidget();
    stateCard->addLayout(state);
    stateCard->addWidget(m_complaint);
    stateCard->addWidget(m_question);
    stateCard->addWidget(choices);
    m_adopt->setToolTip(tr("Starts a new match from what stands on the table. This one stays in the Library."));
    auto* remedies = new QHBoxLayout;
    remedies->addWidget(m_putRight);
    remedies->addWidget(m_adopt);
    stateCard->addLayout(remedies);

    QVBoxLayout* devicesCard = addCard(column);
    m_devicesCard = devicesCard->parentWidget();
    m_picture->setPlaceholder(tr("No picture yet"));
    m_confirming->setObjectName("confirming");
    m_confirming->setToolTip(tr("A move on the table counts only once it is confirmed."));
    m_realDice->setObjectName("realDice");
    m_realDice->setToolTip(tr("People at the table roll their own dice, from the next roll on."));
    auto* caption = new QHBoxLayout;
    caption->addWidget(m_devicesCaption, 1);
    caption->addWidget(m_realDice);
    caption->addWidget(m_confirming);
    devicesCard->addLayout(caption);
    devicesCard->addWidget(m_picture, 3);
    devicesCard->addLayout(m_simulators);
    m_devices->setSpacing(3);
    devicesCard->addLayout(m_devices);

    QVBoxLayout* movesCard = addCard(column);
    movesCard->addWidget(m_log);
    column->setStretchFactor(movesCard->parentWidget(), 2);

    connect(&host, &Host::matchChanged, this, &MatchPanel::adoptMatch);
    // Queued, because the session also speaks while the host is halfway to another match.
    connect(&m_session, &Session::sceneChanged, this, &MatchPanel::showState, Qt::QueuedConnection);
    connect(&m_session, &Session::deviceChanged, this, &MatchPanel::showDevices, Qt::QueuedConnection);
    connect(&m_session, &Session::sensed, m_picture, &PictureView::setReading);
    connect(&input, &BoardInput::changed, this, &MatchPanel::showState);
    connect(m_confirming, &QCheckBox::clicked, this, [this](bool on) {
        m_session.setAcceptance(on ? table::Acceptance::Confirmed : table::Acceptance::Automatic);
    });
    connect(m_realDice, &QCheckBox::clicked, &m_session, &Session::setRealDice);
    connect(m_putRight, &QPushButton::clicked, this, [this] { m_session.hands()->setToMatch(); });
    connect(m_adopt, &QPushButton::clicked, this, &MatchPanel::adoptionWanted);
    hide();
}

void MatchPanel::adoptMatch()
{
    const match::Match* match = m_session.match();
    if (!match)
        return;
    m_seatIcons = seatIcons(match->game());
    // With no camera's picture to show, the board has better use for a wide window.
    setMaximumWidth(m_session.hasInput() ? QWIDGETSIZE_MAX : m_input.seatInput().game() ? 330 : 400);
    m_seats->adoptMatch();
    m_question->refresh();
    m_confirming->setVisible(m_session.hasInput());
    m_confirming->setChecked(m_session.acceptance() == table::Acceptance::Confirmed);
    m_realDice->setVisible(m_session.hasInput() && match->game().traits().chance && !m_session.referee());
    m_realDice->setChecked(m_session.hasRealDice());
    m_picture->setSetup(m_session.table()->setup());
    showSimulators();
    showDevices();
    m_log->adoptMatch();
    showState();
}

/// Whether the last move's piece has yet to be seen on the table.
bool MatchPanel::isBeingPlaced() const
{
    const device::ScenePtr scene = m_session.scene();
    const match::Played* last = m_session.match()->lastMoveOfPieces();
    return last && !m_session.isRestoring() && std::ranges::any_of(last->transfers, [&](const board::Transfer& step) {
               return step.to.exists() && scene->sites[step.to.index()].highlight == device::Highlight::Put;
           });
}

/// A turn lasts until its piece stands on the table, although the match has moved on by then.
board::Seat MatchPanel::seatInFocus() const
{
    const device::ScenePtr scene = m_session.scene();
    if (scene->over)
        return scene->winners.first();
    return isBeingPlaced() ? m_session.match()->lastMoveOfPieces()->seat : scene->toMove;
}

/// The table's own prompt, except where that would only repeat the headline.
QString MatchPanel::prompt() const
{
    const match::Match& match = *m_session.match();
    const device::ScenePtr scene = m_session.scene();
    const bool armSpeaks = m_session.placer()->hasWork() || m_session.placer()->waitsForWord();
    if (armSpeaks && !(m_session.complaint() && scene->prompt == m_session.complaint()->reason))
        return toQString(scene->prompt);
    if (m_session.complaint())
        return {};
    if (m_session.isAdopting() || m_session.isCovered() || isDelayed(m_session))
        return toQString(scene->prompt);
    if (m_session.isInStep() && scene->over)
        return toQString(match.ending());
    // The script's own prompt stands beside the board.
    if (rules::ScriptedRunner* runner = rules::scripted(match.cursor().runner()); runner && m_session.isInStep()) {
        const Message usual = runner->panel(match.cursor().state(), {}).prompt;
        return scene->prompt == usual ? QString() : toQString(scene->prompt);
    }
    // The table would ask the user to put the piece down, and a click that came too late would be their own move.
    if (m_input.isHelping() && isBeingPlaced())
        return m_input.tableIsAsMatch() ? tr("The piece is being checked…")
                                        : tr("The light shows where the piece goes.");
    if (!m_session.isInStep() || !scene->toMove.exists() || !match.occupant(scene->toMove).isLocalPerson())
        return toQString(scene->prompt);
    if (m_input.usesHands() && !m_input.tableIsAsMatch())
        return tr("The table is being read…");
    const bool real = m_session.hasInput() && !m_host.isSimulated();
    return real && !m_input.held().exists() && !(m_input.entry() && m_input.entry()->begun())
               ? tr("Make your move on the table.")
               : entryPrompt();
}

QString MatchPanel::headline() const
{
    const match::Match& match = *m_session.match();
    const device::ScenePtr scene = m_session.scene();
    const board::Seat seat = seatInFocus();
    if (!scene->over && isDelayed(m_session))
        return tr("Waiting");
    if (!scene->over)
        return seat.exists() ? tr("%1 to move").arg(seatName(match.game(), seat)) : tr("Rolling");
    if (scene->winners.empty())
        return tr("It's a draw");
    return (scene->winners.size() == 1 ? tr("Winner: %1") : tr("Winners: %1"))
        .arg(seatListText(match.game(), scene->winners));
}

/// What the next click does.
QString MatchPanel::entryPrompt() const
{
    const MoveEntry* entry = m_input.entry();
    if (!entry)
        return {};
    if (entry->forcedPass())
        return tr("You have no move, so the turn passes.");
    if (m_input.held().exists()) {
        const bool fits =
            std::ranges::count(m_input.scene().sites, device::Highlight::Target, &device::SiteScene::highlight) > 0;
        return fits ? tr("Put it on a dot. Wheel: rotate. Right click: flip.")
                    : tr("It does not fit this way. Wheel: rotate. Right click: flip.");
    }
    if (!entry->routes().empty())
        return tr("Several routes lead there. Choose one, or click the next hop.");
    if (entry->targets().empty())
        return entry->placements().empty() ? tr("Make your choice.") : tr("Choose a piece from the tray.");
    if (entry->begun())
        return tr("Go on to a marked place, or press Esc to start again.");
    return entry->placements().empty() ? tr("Click the board to make your move.")
                                       : tr("Click the board, or choose a piece from the tray.");
}

void MatchPanel::showState()
{
    if (!m_session.match())
        return;
    const board::Seat seat = seatInFocus();
    m_turnIcon->setIcon(seat.index() < std::ssize(m_seatIcons) ? m_seatIcons[seat.index()] : themedIcon("ready"));
    m_turn->setText(headline());
    m_seats->refresh();
    // At a table, the camera's picture needs the room more than bare names do.
    m_seats->parentWidget()->setVisible(m_seats->hasFigures() || !m_session.hasInput() || m_session.referee());
    m_tray->parentWidget()->setVisible(m_tray->refresh());

    const std::optional<table::Complaint> complaint = m_session.complaint();
    m_prompt->setText(prompt());
    m_prompt->setVisible(!m_prompt->text().isEmpty());
    m_complaint->setText(toQString(complaint && m_input.refusal().empty() ? complaint->reason : m_input.refusal()));
    m_stateCard->setVisible(!m_input.seatInput().game() || m_session.match()->over() || m_session.question()
                            || !m_prompt->text().isEmpty() || !m_complaint->text().isEmpty());
    m_putRight->setVisible(complaint && m_input.usesHands());
    m_adopt->setVisible(complaint && !m_input.seatInput().game() && !m_session.referee()
                        && (complaint->kind == table::Complaint::Kind::Mismatch || m_session.isRestoring()
                            || m_session.match()->moves().empty()));
    m_picture->setMarked(complaint ? complaint->sites : std::vector<board::Site>());
}

void MatchPanel::showSimulators()
{
    clearLayout(m_simulators);
    for (table::DeviceThread* simulator : m_session.rig()->threadsWith(device::Ability::Simulated)) {
        // The camera's own picture shows that one.
        if (simulator->info().simulates() != u"camera" && simulator->info().simulates() != u"arm")
            m_simulators->addWidget(new DeviceView(*simulator));
    }
    static_cast<QVBoxLayout*>(m_devicesCard->layout())->setStretchFactor(m_simulators, m_simulators->isEmpty() ? 0 : 2);
    connect(m_session.rig(), &table::Rig::started, this, &MatchPanel::showSimulators, Qt::UniqueConnection);
}

void MatchPanel::showDevices()
{
    clearLayout(m_devices);
    const std::vector<table::DeviceState> devices = m_session.devices();
    bool pictures = false;
    for (const table::DeviceState& device : devices) {
        const auto plugin = m_host.catalogue().find(device.name);
        pictures =
            pictures
            || (plugin && (*plugin)->can(device::Ability::Input) && (*plugin)->can(device::Ability::FrameSource));
        QLabel* label = makeLabel(statusText(deviceTitle(m_host.catalogue(), device.name), device.status), "muted");
        label->setObjectName("deviceStatus");
        auto* line = new QHBoxLayout;
        line->setSpacing(6);
        line->addWidget(new IconView(15, statusIcon(device.status)));
        line->addWidget(label, 1);
        m_devices->addLayout(line);
    }
    m_devicesCaption->setText(pictures ? tr("What the camera reads") : tr("Devices"));
    m_picture->setVisible(pictures);
    m_devicesCard->setVisible(!devices.empty());
    auto* column = static_cast<QVBoxLayout*>(m_devicesCard->parentWidget()->layout());
    column->setStretchFactor(m_devicesCard, pictures || !m_simulators->isEmpty() ? 7 : 0);
}

} // namespace tafla::gui
