#include "gui/BoardInput.h"

#include "gui/Host.h"
#include "markup/Viewpoint.h"
#include "table/Hands.h"
#include "table/Rig.h"

namespace tafla::gui {

using board::Site;
using device::Highlight;

namespace {

/// Long enough to see the light, and short enough not to wait for it.
constexpr std::chrono::milliseconds helpDelay(1400);
/// Long enough to read why there is no move.
constexpr std::chrono::milliseconds passDelay(1500);

} // namespace

BoardInput::BoardInput(Host& host) : m_host(host), m_session(host.session()), m_seatInput(host.session())
{
    connect(&host, &Host::matchChanged, this, &BoardInput::adoptMatch);
    connect(&m_session, &table::Session::moved, this, &BoardInput::restartEntry);
    connect(&m_session, &table::Session::positionSet, this, &BoardInput::restartEntry);
    connect(&m_session, &table::Session::positionSet, this, [this] {
        if (m_session.referee() && isHelping())
            m_session.hands()->setToMatch();
    });
    connect(&m_session, &table::Session::over, this, &BoardInput::restartEntry);
    connect(&m_session, &table::Session::sceneChanged, this, [this] { refuse({}); });
    connect(this, &MoveInput::entered, this, &BoardInput::carryOut);
    connect(&m_seatInput, &SeatInput::entered, this, &BoardInput::carryOut);
    connect(&m_seatInput, &SeatInput::changed, this, &BoardInput::changed, Qt::QueuedConnection);
    m_passTimer.setSingleShot(true);
    connect(&m_passTimer, &QTimer::timeout, this, [this] {
        if (const std::optional<rules::Move> pass = entry() ? entry()->forcedPass() : std::nullopt)
            play(*pass);
    });
}

void BoardInput::adoptMatch()
{
    if (table::Hands* hands = m_session.hands())
        connect(hands, &table::Hands::changed, this, &BoardInput::changed, Qt::UniqueConnection);
    if (table::Rig* rig = m_session.rig())
        connect(rig, &table::Rig::sensed, this, &BoardInput::takePresses, Qt::UniqueConnection);
    m_tool = Tool::Move;
    setHelping(m_helping);
    // A table is shown as its camera has it.
    const match::Match* match = m_session.match();
    int degrees = 0;
    if (match && !m_session.hasInput() && !m_seatInput.game()) {
        const auto person = std::ranges::find_if(match->seats(), &match::Occupant::isLocalPerson);
        if (person != match->seats().end())
            degrees = markup::turnTowards(match->cursor().sharedGame(),
                                          board::Seat(static_cast<int>(person - match->seats().begin())));
    }
    showBoard(match ? match->cursor().sharedGame() : nullptr, degrees);
    m_seatInput.adoptMatch();
    restartEntry();
}

/// The mouse in a device's own picture, such as the projector's.
void BoardInput::takePresses(const device::Reading& reading)
{
    for (const auto& [name, site] : game() ? reading.presses : std::vector<device::ButtonPress>()) {
        const bool isOnBoard = site.index() < shownBoard()->board.siteCount();
        if (name == "point") {
            pointAt(isOnBoard ? std::optional(shownBoard()->board[site].centre) : std::nullopt);
            emit changed();
        } else if (name == "click" && isOnBoard) {
            click(site);
        } else if (name == "drop" && isOnBoard) {
            drop(site);
        } else if (name == "clockwise" || name == "anticlockwise") {
            rotateHeld(name == "clockwise" ? 1 : -1);
        } else if (name == "flip") {
            flipHeld();
        } else if (name == "next") {
            holdNext(1);
        } else if (name == "cancel") {
            cancel();
        }
    }
}

void BoardInput::restartEntry()
{
    offer({});
    m_passTimer.stop();
    const match::Match* match = m_session.match();
    if (!match || match->over() || m_seatInput.game())
        return;
    // At a real table the mouse is the way to overrule the devices, so there it may move for anybody.
    const bool real = m_session.hasInput() && !m_host.isSimulated() && !m_session.referee();
    board::SeatSet seats;
    for (const board::Seat seat : match->cursor().actors().seats) {
        if (real || match->occupant(seat).isLocalPerson())
            seats.insert(seat);
    }
    if (seats.empty())
        return;
    offer(MoveEntry(match->cursor(), seats));
    if (MoveInput::entry()->forcedPass() && !m_session.hasInput())
        m_passTimer.start(passDelay);
}

bool BoardInput::usesHands() const
{
    return m_host.isSimulated() && m_session.match();
}

void BoardInput::setTool(Tool tool, board::Piece piece)
{
    m_tool = tool;
    m_toolPiece = piece;
    cancel();
}

void BoardInput::setHelping(bool helping)
{
    m_helping = helping;
    if (table::Hands* hands = m_session.hands())
        hands->setHelpDelay(helping && m_host.isSimulated() ? std::optional(helpDelay) : std::nullopt);
}

bool BoardInput::tableIsAsMatch() const
{
    if (!usesHands())
        return true;
    const device::ScenePtr scene = m_session.scene();
    const std::vector<board::Pile>& piles = m_session.hands()->piles();
    return std::ranges::equal(scene->sites, piles, [](const device::SiteScene& site, const board::Pile& pile) {
        return site.shown || site.pile == pile;
    });
}

const MoveEntry* BoardInput::entry() const
{
    return m_tool == Tool::Move && tableIsAsMatch() ? MoveInput::entry() : nullptr;
}

bool BoardInput::isMarked(Site site) const
{
    const rules::Game& game = m_session.match()->game();
    const device::ScenePtr scene = m_session.scene();
    for (int index = 0; index < game.board().siteCount(); ++index) {
        if (scene->sites[index].highlight >= Highlight::Put && standsFor(game, site, Site(index)))
            return true;
    }
    return false;
}

void BoardInput::clickOutOfStep(Site site)
{
    const device::ScenePtr scene = m_session.scene();
    const bool lit = std::ranges::count(scene->sites, Highlight::Put, &device::SiteScene::highlight) > 0;
    // Only somebody who has taken on following the lights can get that wrong with an ordinary click.
    if (isMarked(site) || (lit && !m_helping && !m_session.complaint()))
        m_session.hands()->touch(site);
    else if (!m_session.complaint())
        refuse(lit ? Message("gui", "The piece that is lit comes first.")
                   : Message("gui", "The table is still being read."));
}

void BoardInput::click(Site site)
{
    const match::Match* match = m_session.match();
    if (!match)
        return;
    refuse({});
    if (usesHands() && m_tool == Tool::Put)
        m_session.hands()->put(site, m_toolPiece);
    else if (usesHands() && m_tool == Tool::Take)
        m_session.hands()->take(site);
    else if (!tableIsAsMatch())
        clickOutOfStep(site);
    else if (m_seatInput.game())
        m_seatInput.click(site);
    else if (MoveInput::entry())
        MoveInput::click(site);
    else if (!match->over())
        refuse(Message("gui", "It is not your turn yet."));
    emit changed();
}

void BoardInput::cancel()
{
    m_seatInput.cancel();
    MoveInput::cancel();
}

Overlay BoardInput::overlay() const
{
    return m_seatInput.game() ? m_seatInput.overlay(pointedSite()) : MoveInput::overlay();
}

void BoardInput::lift(Site site)
{
    if (usesHands() && site.exists())
        m_session.hands()->take(site);
    cancel();
}

void BoardInput::carryOut(rules::Move move)
{
    const rules::Cursor& cursor = m_session.match()->cursor();
    // No camera can see a move that moves nothing, such as a pass.
    if (usesHands() && !cursor.steps(move).transfers.empty())
        m_session.hands()->make(cursor, move);
    else
        m_session.play(move);
}

board::Pile BoardInput::stock() const
{
    const match::Match* match = m_session.match();
    if (!match)
        return {};
    const rules::Game& rules = match->game();
    const device::ScenePtr scene = m_session.scene();
    board::Seat seat = scene->toMove;
    for (int tried = 0; !MoveInput::entry() && tried < rules.seatCount() && !match->occupant(seat).isLocalPerson();
         ++tried)
        seat = board::Seat((seat.index() + 1) % rules.seatCount());
    return stockOf(match->cursor().view().piles, seat);
}

void BoardInput::takeBack()
{
    if (!m_session.canTakeBack())
        return;
    m_session.takeBack();
    if (isHelping())
        m_session.hands()->setToMatch();
    emit changed();
}

device::Scene BoardInput::scene() const
{
    device::Scene scene = *m_session.scene();
    if (usesHands()) {
        const std::vector<board::Pile>& piles = m_session.hands()->piles();
        for (std::size_t index = 0; index < piles.size(); ++index) {
            device::SiteScene& site = scene.sites[index];
            if (site.highlight == Highlight::Put && piles[index] == site.pile)
                site.highlight = Highlight::None;
            if (!site.shown)
                site.pile = piles[index];
        }
    } else if (!m_session.complaint()) {
        // While moves are entered by hand nothing is ever seen to arrive, so only the last one is still asked for.
        for (int index = 0; index < std::ssize(scene.sites) && !m_session.isRestoring(); ++index) {
            const bool last = std::ranges::count(scene.lastMove, Site(index), &board::Transfer::to) > 0;
            if (scene.sites[index].highlight == Highlight::Put && !last)
                scene.sites[index].highlight = Highlight::None;
        }
    }
    // A roll or a pass may follow at once, and must not hide the move that is to be seen sliding.
    if (const match::Played* last = m_session.match()->lastMoveOfPieces())
        scene.lastMove = last->transfers;
    markEntry(scene, !m_session.hasInput() || m_host.isSimulated());
    m_seatInput.markEntry(scene);
    return scene;
}

} // namespace tafla::gui
