#include "gui/design/canvas/TestInput.h"

#include "ai/Opponents.h"
#include "rules/program/Program.h"

#include <QRandomGenerator>

namespace tafla::gui::design {

using board::Site;
using device::Highlight;
using editor::Sandbox;
using ToolKind = TestInput::Tool::Kind;

namespace {

constexpr std::chrono::milliseconds pauseBeforeComputer(250);
constexpr std::chrono::milliseconds thinkingTime(400);

} // namespace

TestInput::TestInput() : m_random(QRandomGenerator::global()->generate64())
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &TestInput::askComputer);
}

void TestInput::adopt(const rules::GamePtr& game)
{
    if (!m_sandbox)
        m_sandbox.emplace(game);
    m_lost = m_sandbox->adopt(game);
    m_shown = std::make_shared<render::TurnedBoard>(game->board(), game->appearance(), 0);
    m_placer.setBoard(m_shown);
    m_computer.reset();
    const rules::Program& program = m_sandbox->program();
    if ((m_tool.kind == ToolKind::Put
         && (m_tool.piece.kind >= program.kinds.size() || m_tool.piece.owner.number() > program.seatCount()))
        || (m_tool.kind == ToolKind::Mark && m_tool.mark >= std::ssize(program.marks)))
        m_tool = {ToolKind::Carry};
    restart();
}

void TestInput::setTool(const Tool& tool)
{
    m_tool = tool;
    m_placer.hold({});
    restart();
}

void TestInput::setComputerSeats(board::SeatSet seats)
{
    m_computerSeats = seats;
    restart();
}

bool TestInput::isComputersTurn() const
{
    return isPlaying() && m_computerSeats.contains(m_sandbox->cursor().view().toMove)
           && !m_sandbox->cursor().outcome().over;
}

void TestInput::restart()
{
    m_thinker.drop();
    m_pause.stop();
    m_entry.reset();
    m_carried = {};
    m_reason = {};
    const rules::Cursor& cursor = m_sandbox->cursor();
    std::vector<board::Click> placements;
    if (isComputersTurn()) {
        m_pause.start(pauseBeforeComputer);
    } else if (isPlaying() && !cursor.actors().chance && !cursor.outcome().over) {
        placements = m_entry.emplace(cursor, cursor.actors().seats).placements();
    } else if (m_tool.kind == ToolKind::Put) {
        const board::Polyform& form = m_sandbox->program().kinds[m_tool.piece.kind].form;
        for (int index = 0; index < form.placementCount(); ++index)
            placements.push_back({board::Click::Kind::Shape,
                                  {form.placement(index).begin(), form.placement(index).end()},
                                  m_tool.piece});
    }
    m_placer.offer(std::move(placements));
    if (!m_placer.held().exists() && m_placer.pieces().size() == 1 && (!m_entry || m_entry->targets().empty()))
        m_placer.hold(m_placer.pieces().front());
    emit changed();
}

void TestInput::askComputer()
{
    if (m_sandbox->cursor().actors().chance)
        return leaveToChance();
    if (!m_computer)
        m_computer = std::move(*ai::makeOpponent(ai::defaultOpponent));
    const ai::Request request{.limits = {.time = thinkingTime}, .seed = m_random.next()};
    m_thinker.ask(m_computer, m_sandbox->cursor(), request, [this](const Result<ai::Answer>& answer) {
        if (answer)
            return play(answer->move);
        m_reason = answer.error();
        emit changed();
    });
}

void TestInput::change(const std::function<Result<>(Sandbox&)>& work)
{
    const Result<> done = work(*m_sandbox);
    m_lost = {};
    restart();
    if (done)
        return;
    m_reason = done.error();
    emit changed();
}

void TestInput::play(rules::Move move)
{
    m_placer.hold({});
    change([move](Sandbox& sandbox) { return sandbox.play(move), Result<>(); });
}

void TestInput::leaveToChance()
{
    if (m_sandbox->cursor().actors().chance && !m_sandbox->cursor().outcome().over)
        play(m_sandbox->cursor().randomMove(m_random));
}

void TestInput::takeBack()
{
    change([this](Sandbox& sandbox) {
        const bool personPlays = m_computerSeats.size() < sandbox.game().seatCount();
        do {
            sandbox.goBack();
        } while (personPlays && sandbox.wasPlayed() && isComputersTurn());
        return Result<>();
    });
}

std::optional<board::Click> TestInput::placement() const
{
    return m_pointer ? m_placer.placementAt(*m_pointer) : std::nullopt;
}

Site TestInput::siteUnder() const
{
    return m_pointer ? m_shown->board.siteAt(*m_pointer) : Site();
}

void TestInput::pointAt(std::optional<board::Point> point)
{
    const Site before = siteUnder();
    m_pointer = point;
    const Site site = siteUnder();
    if (!m_entry || (site == before && !m_placer.held().exists()))
        return;
    m_reason = {};
    if (const std::optional<board::Click> laid = placement()) {
        if (!m_placer.isLegal(*laid))
            m_reason = m_sandbox->cursor().whyNot({.to = laid->sites});
        return;
    }
    const auto isMeant = [&](const std::vector<Site>& sites) {
        return std::ranges::any_of(sites, [&](Site other) { return standsFor(m_sandbox->game(), site, other); });
    };
    if (site.exists() && !isMeant(m_entry->targets()) && !isMeant(m_entry->hints()) && !isMeant(m_entry->selected()))
        m_reason = m_entry->whyNot(site);
}

void TestInput::setUp(Site site)
{
    const std::optional<board::Click> laid = placement();
    const Site from = m_carried;
    change([&](Sandbox& sandbox) -> Result<> {
        switch (m_tool.kind) {
        case ToolKind::Take: return sandbox.take(site);
        case ToolKind::Put: return sandbox.put(m_tool.piece, laid ? laid->sites : std::vector{site});
        case ToolKind::Mark: return sandbox.toggleMark(m_tool.mark, site);
        default: return from.exists() ? sandbox.carry(from, site) : Result<>();
        }
    });
    if (m_tool.kind == ToolKind::Carry && !from.exists() && !m_sandbox->snapshot()[site].empty())
        m_carried = site;
}

void TestInput::click(Site site)
{
    const std::optional<board::Click> laid = placement();
    if (!isPlaying()) {
        setUp(site);
    } else if (!m_entry) {
        const bool rollIsDue = m_sandbox->cursor().actors().chance && !isComputersTurn();
        m_reason = rollIsDue && !m_sandbox->cursor().outcome().over ? Message("gui", "The dice or the card come first.")
                                                                    : Message();
    } else if (laid && (m_sandbox->snapshot()[site].empty() || std::ranges::count(m_entry->targets(), site) == 0)) {
        follow(m_entry->choose(*laid));
    } else {
        m_placer.hold({});
        follow(m_entry->click(site));
    }
    emit changed();
}

void TestInput::drop(Site site)
{
    if (m_carried.exists())
        setUp(site);
    else if (m_entry && m_entry->begun())
        follow(m_entry->drop(site));
    emit changed();
}

void TestInput::clickOtherwise(Site site)
{
    if (m_placer.held().exists())
        m_placer.flip();
    else if (isPlaying() || !site.exists())
        cancel();
    else
        change([site](Sandbox& sandbox) { return sandbox.take(site); });
    emit changed();
}

void TestInput::cancel()
{
    if (isPlaying())
        m_placer.hold({});
    if (!isComputersTurn())
        restart();
}

void TestInput::choose(const board::Click& choice)
{
    if (m_entry)
        follow(m_entry->choose(choice));
    emit changed();
}

void TestInput::follow(const MoveEntry::Response& response)
{
    m_reason = response.refusal;
    m_placer.offer(m_entry->placements());
    if (response.move)
        play(*response.move);
}

device::Scene TestInput::scene() const
{
    const board::Position position = m_entry && m_entry->begun() ? m_entry->position() : m_sandbox->position();
    device::Scene scene{.dice = position.dice, .lastMove = m_sandbox->lastMove(), .ply = m_sandbox->stepCount()};
    for (const board::Pile& pile : position.piles)
        scene.sites.push_back({pile, true});
    const auto mark = [&](const auto& sites, Highlight role) {
        for (const Site site : sites)
            scene.sites[site.index()].highlight = role;
    };
    for (const board::Transfer& step : scene.lastMove)
        mark(board::SiteSet(step.to), Highlight::LastMove);
    mark(board::SiteSet(m_carried), Highlight::Selected);
    if (m_tool.kind == ToolKind::Mark)
        mark(m_sandbox->snapshot().marks[m_tool.mark], Highlight::Hint);
    if (m_entry) {
        mark(m_entry->selected(), Highlight::Selected);
        mark(m_placer.held().exists() ? m_placer.spots() : m_entry->hints(), Highlight::Target);
    }
    return scene;
}

Overlay TestInput::overlay() const
{
    Overlay overlay{.carried = m_entry ? m_entry->carried() : m_carried};
    const Site site = m_pointer ? m_shown->board.siteAt(*m_pointer) : Site();
    if (const std::optional<board::Click> laid = placement())
        return {laid->piece, laid->sites, m_placer.isLegal(*laid)};
    const std::optional<board::Transfer> put = !site.exists() ? std::nullopt
                                               : m_entry      ? m_entry->preview(site)
                                               : m_tool.kind == ToolKind::Put
                                                   ? std::optional(board::Transfer{m_tool.piece, {}, site})
                                                   : std::nullopt;
    if (put) {
        overlay.ghost = put->piece;
        overlay.ghostSites = {put->to};
    }
    return overlay;
}

} // namespace tafla::gui::design
