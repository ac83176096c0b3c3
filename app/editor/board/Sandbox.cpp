#include "editor/board/Sandbox.h"

#include "base/Text.h"
#include "editor/board/Positions.h"
#include "rules/BlockRunner.h"
#include "rules/Scripted.h"
#include "rules/text/PositionText.h"

namespace tafla::editor {

using board::Site;
using rules::Snapshot;

namespace {

/// As when a piece leaves or reaches a site in play.
void touch(const rules::Program& program, Snapshot& snapshot, Site site)
{
    for (std::size_t mark = 0; mark < program.marks.size(); ++mark) {
        if (program.marks[mark].lasts == rules::MarkKind::Lasts::UntilTouched)
            snapshot.marks[mark].erase(site);
    }
}

void putOn(const rules::Program& program, Snapshot& snapshot, board::Piece piece, Site site)
{
    if (!program.piles)
        snapshot[site] = {};
    snapshot[site].push(piece);
    touch(program, snapshot, site);
}

board::Piece liftFrom(const rules::Program& program, Snapshot& snapshot, Site site)
{
    const board::Piece piece = snapshot[site].top();
    if (snapshot[site].remove(piece))
        touch(program, snapshot, site);
    return piece;
}

} // namespace

Sandbox::Sandbox(const rules::GamePtr& game) : m_cursor(game), m_steps{{game, rules::blocksOf(*game).program().start}}
{
}

const rules::Program& Sandbox::program() const
{
    return rules::blocksOf(game()).program();
}

board::Position Sandbox::position() const
{
    return m_cursor.runner().view(rules::blocksOf(game()).layout().pack(snapshot()), {});
}

std::string Sandbox::text() const
{
    return rules::writeWholePosition(program(), snapshot());
}

Result<> Sandbox::standAt(const rules::GamePtr& game, const Snapshot& snapshot)
{
    rules::Cursor cursor(game);
    const Result<rules::State> state =
        cursor.runner().parsePosition(rules::writeWholePosition(rules::blocksOf(*game).program(), snapshot));
    if (!state)
        return fail(Message("editor", "That is more than one site can hold in this game."));
    m_cursor = rules::Cursor(game, *state);
    return {};
}

Message Sandbox::bringUpToDate(const rules::GamePtr& game)
{
    Step& step = m_steps.back();
    const rules::Program& now = rules::blocksOf(*game).program();
    Carried carried =
        m_steps.size() == 1 ? Carried{now.start} : carryOver(rules::blocksOf(*step.game).program(), step.snapshot, now);
    if (!standAt(game, carried.snapshot)) {
        for (board::Pile& pile : carried.snapshot.piles)
            pile = pile.empty() ? pile : board::Pile(pile.top());
        carried.lost = Message("editor", "The piles were too tall for these rules, so only their top pieces are left.");
        if (!standAt(game, carried.snapshot)) {
            carried.snapshot = now.start;
            m_cursor = rules::Cursor(game);
        }
    }
    if (step.game != game)
        step.transfers.clear();
    step.game = game;
    step.snapshot = std::move(carried.snapshot);
    return carried.lost;
}

Message Sandbox::adopt(const rules::GamePtr& game)
{
    if (game == m_cursor.sharedGame())
        return {};
    // What does not fit now is not forgotten: a mistake in the rules, once undone, must bring it back.
    if (m_fuller)
        m_steps.back() = *m_fuller;
    const Step before = m_steps.back();
    const Message lost = bringUpToDate(game);
    m_fuller = lost.empty() ? std::nullopt : std::optional(before);
    return lost;
}

template <typename Change>
Result<> Sandbox::change(const Change& change)
{
    Snapshot next = snapshot();
    change(next);
    if (next == snapshot())
        return {};
    const rules::GamePtr game = m_cursor.sharedGame();
    Result<> stands = standAt(game, next);
    if (stands) {
        m_fuller.reset();
        m_steps.push_back({game, std::move(next)});
    }
    return stands;
}

Result<> Sandbox::put(board::Piece piece, std::span<const Site> sites)
{
    return change([&](Snapshot& next) {
        for (const Site site : sites)
            putOn(program(), next, program().piece(piece.kind, piece.owner), site);
    });
}

Result<> Sandbox::take(Site site)
{
    return change([&](Snapshot& next) { liftFrom(program(), next, site); });
}

Result<> Sandbox::carry(Site from, Site to)
{
    return change([&](Snapshot& next) {
        if (from != to && !next[from].empty())
            putOn(program(), next, liftFrom(program(), next, from), to);
    });
}

Result<> Sandbox::clear()
{
    return change([&](Snapshot& next) {
        for (const Site site : program().all) {
            next[site] = {};
            touch(program(), next, site);
        }
    });
}

Result<> Sandbox::toggleMark(int mark, Site site)
{
    return change([&](Snapshot& next) {
        board::SiteSet& sites = next.marks[mark];
        sites.contains(site) ? sites.erase(site) : sites.insert(site);
    });
}

Result<> Sandbox::setTurn(int place)
{
    const std::vector<int>& order = program().order;
    return change([&](Snapshot& next) {
        next.turn.place = static_cast<std::uint8_t>(place);
        next.turn.mover = static_cast<std::uint8_t>(order[(place + order.size() - 1) % order.size()]);
    });
}

Result<> Sandbox::setRoll(int roll)
{
    return change([&](Snapshot& next) { next.turn.roll = static_cast<std::uint16_t>(roll); });
}

Result<> Sandbox::setStored(int slot, int value)
{
    return change([&](Snapshot& next) { next.stored[slot] = value; });
}

Result<> Sandbox::setPlayed(int moves)
{
    return change([&](Snapshot& next) { next.turn.played = static_cast<std::uint16_t>(moves); });
}

Result<> Sandbox::open(std::string_view position)
{
    if (base::trimmed(position).empty()) {
        *this = Sandbox(rules::GamePtr(m_cursor.sharedGame()));
        return {};
    }
    const Result<rules::State> state = m_cursor.runner().parsePosition(position);
    if (!state)
        return fail(state.error());
    return change([&](Snapshot& next) { next = rules::blocksOf(game()).layout().unpack(program(), *state); });
}

void Sandbox::play(rules::Move move)
{
    std::vector<board::Transfer> transfers = m_cursor.steps(move).transfers;
    m_cursor.play(move);
    m_fuller.reset();
    m_steps.push_back({m_cursor.sharedGame(), rules::blocksOf(game()).layout().unpack(program(), m_cursor.state()),
                       true, std::move(transfers)});
}

void Sandbox::goBack()
{
    if (!canGoBack())
        return;
    m_steps.pop_back();
    m_fuller.reset();
    // The cursor's own way back keeps the history that rules about repetition read.
    if (m_cursor.ply() > 0)
        m_cursor.undo();
    else
        bringUpToDate(rules::GamePtr(m_cursor.sharedGame()));
}

} // namespace tafla::editor
