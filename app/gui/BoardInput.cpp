#include "gui/BoardInput.h"

#include "gui/Host.h"
#include "table/Hands.h"

namespace tafla::gui {

using board::Site;
using device::Highlight;

namespace {

/// Long enough to see the light, and short enough not to wait for it.
constexpr std::chrono::milliseconds helpDelay(1400);

} // namespace

BoardInput::BoardInput(Host& host) : m_host(host), m_session(host.session())
{
    connect(&host, &Host::matchChanged, this, &BoardInput::adoptMatch);
    connect(&m_session, &table::Session::moved, this, &BoardInput::restartEntry);
    connect(&m_session, &table::Session::positionSet, this, &BoardInput::restartEntry);
    connect(&m_session, &table::Session::sceneChanged, this, [this] { m_refusal = {}; });
}

void BoardInput::adoptMatch()
{
    if (table::Hands* hands = m_session.hands())
        connect(hands, &table::Hands::changed, this, &BoardInput::changed, Qt::UniqueConnection);
    m_tool = Tool::Move;
    setHelping(m_helping);
    restartEntry();
}

void BoardInput::restartEntry()
{
    m_entry.reset();
    m_refusal = {};
    const match::Match* match = m_session.match();
    if (!match || match->over())
        return;
    // At a real table the mouse is the way to overrule the devices, so there it may move for anybody.
    const bool real = m_session.hasInput() && !m_host.isSimulated();
    board::SeatSet seats;
    for (const board::Seat seat : match->cursor().actors().seats) {
        if (real || match->occupant(seat).isLocalPerson())
            seats.insert(seat);
    }
    if (!seats.empty())
        m_entry.emplace(match->cursor(), seats);
}

bool BoardInput::usesHands() const
{
    return m_host.isSimulated() && m_session.match();
}

void BoardInput::setTool(Tool tool, board::Piece piece)
{
    m_tool = tool;
    m_held = piece;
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

const MoveEntry* BoardInput::liveEntry() const
{
    return m_entry && m_tool == Tool::Move && tableIsAsMatch() ? &*m_entry : nullptr;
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
        m_refusal = lit ? Message("gui", "The piece that is lit comes first.")
                        : Message("gui", "The camera is still reading the table.");
}

void BoardInput::click(Site site)
{
    const match::Match* match = m_session.match();
    if (!match)
        return;
    m_refusal = {};
    if (usesHands() && m_tool == Tool::Put)
        m_session.hands()->put(site, m_held);
    else if (usesHands() && m_tool == Tool::Take)
        m_session.hands()->take(site);
    else if (!tableIsAsMatch())
        clickOutOfStep(site);
    else if (m_entry)
        follow(m_entry->click(site));
    else if (!match->over())
        m_refusal = Message("gui", "It is not your turn yet.");
    emit changed();
}

void BoardInput::lift(Site site)
{
    if (usesHands())
        m_session.hands()->take(site);
    cancel();
}

void BoardInput::follow(const MoveEntry::Response& response)
{
    m_refusal = response.refusal;
    if (!response.move)
        return;
    const std::vector<board::Transfer> transfers = m_session.match()->cursor().steps(*response.move).transfers;
    // No camera can see a move that moves nothing, such as a pass.
    if (usesHands() && !transfers.empty())
        m_session.hands()->carryOut(transfers);
    else
        m_session.play(*response.move);
}

void BoardInput::choose(const board::Click& choice)
{
    if (liveEntry())
        follow(m_entry->choose(choice));
    emit changed();
}

void BoardInput::stopHere()
{
    if (liveEntry()) {
        const std::optional<rules::Move> move = m_entry->stopHere();
        m_entry->cancel();
        follow({move});
    }
    emit changed();
}

void BoardInput::cancel()
{
    if (m_entry)
        m_entry->cancel();
    m_refusal = {};
    emit changed();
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
    if (m_entry && m_entry->begun()) {
        for (const Site site : m_entry->targets())
            scene.sites[site.index()].highlight = Highlight::Target;
        for (const Site site : m_entry->selected())
            scene.sites[site.index()].highlight = Highlight::Selected;
    }
    return scene;
}

std::optional<board::Transfer> BoardInput::preview(Site site) const
{
    return site.exists() && liveEntry() ? m_entry->preview(site) : std::nullopt;
}

std::vector<board::Click> BoardInput::choices() const
{
    return liveEntry() ? m_entry->choices() : std::vector<board::Click>();
}

bool BoardInput::canStopHere() const
{
    return liveEntry() && m_entry->stopHere();
}

} // namespace tafla::gui
