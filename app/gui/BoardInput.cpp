#include "gui/BoardInput.h"

#include "gui/Host.h"
#include "gui/Viewpoint.h"
#include "table/Hands.h"

namespace tafla::gui {

using board::Site;
using device::Highlight;

namespace {

/// Long enough to see the light, and short enough not to wait for it.
constexpr std::chrono::milliseconds helpDelay(1400);
/// Long enough to read why there is no move.
constexpr std::chrono::milliseconds passDelay(1500);

} // namespace

BoardInput::BoardInput(Host& host) : m_host(host), m_session(host.session())
{
    connect(&host, &Host::matchChanged, this, &BoardInput::adoptMatch);
    connect(&m_session, &table::Session::moved, this, &BoardInput::restartEntry);
    connect(&m_session, &table::Session::positionSet, this, &BoardInput::restartEntry);
    connect(&m_session, &table::Session::over, this, &BoardInput::restartEntry);
    connect(&m_session, &table::Session::sceneChanged, this, [this] { m_refusal = {}; });
    m_passTimer.setSingleShot(true);
    connect(&m_passTimer, &QTimer::timeout, this, [this] {
        if (const std::optional<rules::Move> pass = entry() ? m_entry->forcedPass() : std::nullopt)
            play(*pass);
    });
}

void BoardInput::adoptMatch()
{
    if (table::Hands* hands = m_session.hands())
        connect(hands, &table::Hands::changed, this, &BoardInput::changed, Qt::UniqueConnection);
    m_tool = Tool::Move;
    setHelping(m_helping);
    // A table is shown as its camera has it.
    const match::Match* match = m_session.match();
    int degrees = 0;
    if (match && !m_session.hasInput()) {
        const auto person = std::ranges::find_if(match->seats(), &match::Occupant::isLocalPerson);
        if (person != match->seats().end())
            degrees = turnTowards(game(), board::Seat(static_cast<int>(person - match->seats().begin())));
    }
    showBoard(degrees);
    restartEntry();
}

rules::GamePtr BoardInput::game() const
{
    return m_session.match() ? m_session.match()->cursor().sharedGame() : nullptr;
}

void BoardInput::showBoard(int degrees)
{
    m_degrees = degrees % 360;
    m_shown =
        game() ? std::make_shared<render::TurnedBoard>(game()->board(), game()->appearance(), m_degrees) : nullptr;
    m_placer.setBoard(m_shown);
    m_pointer.reset();
    emit shownBoardChanged();
}

void BoardInput::turnBoard()
{
    if (game())
        showBoard(m_degrees + turnBetweenSeats(*game()));
    emit changed();
}

void BoardInput::restartEntry()
{
    m_entry.reset();
    m_placer.offer({});
    m_openingPieces.clear();
    m_passTimer.stop();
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
    if (seats.empty())
        return;
    m_entry.emplace(match->cursor(), seats);
    m_placer.offer(m_entry->placements());
    m_openingPieces = m_placer.pieces();
    if (m_entry->forcedPass() && !m_session.hasInput())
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

void BoardInput::clickInStep(Site site)
{
    const std::optional<board::Click> placement = m_pointer ? m_placer.placementAt(*m_pointer) : std::nullopt;
    const std::vector<Site> targets = m_entry->targets();
    const bool onOwnPiece = std::ranges::binary_search(targets, site) && !m_entry->position()[site].empty();
    if (onOwnPiece)
        m_placer.hold({});
    follow(placement && !onOwnPiece ? m_entry->choose(*placement) : m_entry->click(site));
}

void BoardInput::click(Site site)
{
    const match::Match* match = m_session.match();
    if (!match)
        return;
    m_refusal = {};
    if (usesHands() && m_tool == Tool::Put)
        m_session.hands()->put(site, m_toolPiece);
    else if (usesHands() && m_tool == Tool::Take)
        m_session.hands()->take(site);
    else if (!tableIsAsMatch())
        clickOutOfStep(site);
    else if (m_entry)
        clickInStep(site);
    else if (!match->over())
        m_refusal = Message("gui", "It is not your turn yet.");
    emit changed();
}

void BoardInput::drop(Site site)
{
    if (entry() && m_entry->begun())
        follow(m_entry->drop(site));
    emit changed();
}

void BoardInput::lift(Site site)
{
    if (usesHands() && site.exists())
        m_session.hands()->take(site);
    cancel();
}

void BoardInput::follow(const MoveEntry::Response& response)
{
    m_refusal = response.refusal;
    m_placer.offer(m_entry->placements());
    if (!response.move)
        return;
    m_placer.hold({});
    const std::vector<board::Transfer> transfers = m_session.match()->cursor().steps(*response.move).transfers;
    // No camera can see a move that moves nothing, such as a pass.
    if (usesHands() && !transfers.empty())
        m_session.hands()->carryOut(transfers);
    else
        m_session.play(*response.move);
}

void BoardInput::choose(const board::Click& choice)
{
    if (entry())
        follow(m_entry->choose(choice));
    emit changed();
}

void BoardInput::play(rules::Move move)
{
    if (entry()) {
        m_entry->cancel();
        follow({move});
    }
    emit changed();
}

void BoardInput::stopHere()
{
    if (const std::optional<rules::Move> move = entry() ? m_entry->stopHere() : std::nullopt)
        play(*move);
}

void BoardInput::cancel()
{
    m_placer.hold({});
    if (m_entry) {
        m_entry->cancel();
        m_placer.offer(m_entry->placements());
    }
    m_refusal = {};
    emit changed();
}

board::Pile BoardInput::stock() const
{
    const match::Match* match = m_session.match();
    if (!match)
        return {};
    const rules::Game& rules = match->game();
    const device::ScenePtr scene = m_session.scene();
    board::Seat seat = scene->toMove;
    for (int tried = 0; !m_entry && tried < rules.seatCount() && !match->occupant(seat).isLocalPerson(); ++tried)
        seat = board::Seat((seat.index() + 1) % rules.seatCount());

    const std::vector<board::PieceStyle>& styles = rules.appearance().pieces;
    board::Pile pieces;
    for (int index = 0; index < rules.board().siteCount(); ++index) {
        for (const board::Pile::Run& run : scene->sites[index].pile.runs()) {
            const bool hasForm = run.piece.kind < styles.size() && !styles[run.piece.kind].form.empty();
            if (hasForm && rules.board()[Site(index)].holder == seat)
                pieces.push(run.piece, run.count);
        }
    }
    // Pieces of which there is no end are in no supply.
    for (const std::vector<board::Piece>& offered : {m_openingPieces, m_placer.pieces()}) {
        for (const board::Piece piece : offered) {
            if (pieces.count(piece) == 0)
                pieces.push(piece);
        }
    }
    return pieces;
}

bool BoardInput::canHold(board::Piece piece) const
{
    return entry()
           && (std::ranges::count(m_openingPieces, piece) > 0 || std::ranges::count(m_placer.pieces(), piece) > 0);
}

void BoardInput::hold(board::Piece piece)
{
    if (piece == held() || !canHold(piece))
        return;
    if (std::ranges::count(m_placer.pieces(), piece) == 0)
        cancel();
    m_refusal = {};
    m_placer.hold(piece);
    emit changed();
}

void BoardInput::holdNext(int places)
{
    const std::vector<board::Piece> pieces = m_placer.pieces().empty() ? m_openingPieces : m_placer.pieces();
    const auto count = std::ssize(pieces);
    if (count == 0)
        return;
    const auto now = std::ranges::find(pieces, held()) - pieces.begin();
    hold(pieces[now == count && places > 0 ? 0 : ((now + places) % count + count) % count]);
}

void BoardInput::rotateHeld(int steps)
{
    m_placer.rotate(steps);
    emit changed();
}

void BoardInput::flipHeld()
{
    m_placer.flip();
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
    // A roll or a pass may follow at once, and must not hide the move that is to be seen sliding.
    if (const match::Played* last = m_session.match()->lastMoveOfPieces())
        scene.lastMove = last->transfers;
    if (entry())
        markEntry(scene);
    return scene;
}

void BoardInput::markEntry(device::Scene& scene) const
{
    if (m_entry->begun()) {
        board::Position position = m_entry->position();
        for (std::size_t index = 0; index < scene.sites.size(); ++index)
            scene.sites[index].pile = std::move(position.piles[index]);
    }
    const bool unasked = !m_entry->begun() && m_session.hasInput() && !m_host.isSimulated();
    const auto mark = [&](const std::vector<Site>& sites, Highlight role) {
        for (const Site site : sites) {
            Highlight& shown = scene.sites[site.index()].highlight;
            shown = m_entry->begun() ? role : std::max(shown, role);
        }
    };
    mark(m_entry->selected(), Highlight::Selected);
    if (held().exists())
        mark(m_placer.spots(), Highlight::Target);
    else if (!unasked)
        mark(m_entry->hints(), Highlight::Target);
}

Overlay BoardInput::overlay() const
{
    Overlay overlay;
    if (!entry())
        return overlay;
    overlay.carried = m_entry->carried();
    overlay.room = m_placer.room();
    if (!m_pointer)
        return overlay;
    const Site site = m_shown->board.siteAt(*m_pointer);
    if (const std::optional<board::Click> placement = m_placer.placementAt(*m_pointer)) {
        overlay.ghost = placement->piece;
        overlay.ghostSites = placement->sites;
        overlay.ghostFits = m_placer.isLegal(*placement);
    } else if (const std::optional<board::Transfer> put = site.exists() ? m_entry->preview(site) : std::nullopt) {
        overlay.ghost = put->piece;
        overlay.ghostSites = {put->to};
    }
    return overlay;
}

std::vector<std::pair<rules::Move, std::string>> BoardInput::routes() const
{
    std::vector<std::pair<rules::Move, std::string>> named;
    for (const rules::Move move : entry() ? m_entry->routes() : std::vector<rules::Move>())
        named.emplace_back(move, m_session.match()->cursor().text(move));
    std::ranges::sort(named, {}, [](const auto& route) { return route.second; });
    return named;
}

} // namespace tafla::gui
