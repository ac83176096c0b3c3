#include "table/Visitor.h"

#include "table/Hands.h"

namespace tafla::table {
namespace {

/// 1 for a win, -1 if the reply can beat the mover, else 0.
int promiseOf(rules::Cursor& cursor, rules::Move move)
{
    const board::Seat mover = cursor.mover(move);
    cursor.play(move);
    int promise = cursor.outcome().winners.contains(mover) ? 1 : 0;
    for (const rules::Move reply : cursor.moves()) {
        cursor.play(reply);
        if (const auto winners = cursor.outcome().winners; !winners.empty() && !winners.contains(mover))
            promise = -1;
        cursor.undo();
    }
    cursor.undo();
    return promise;
}

/// It looks at only so many moves, because it runs on the session's thread.
rules::Move casualMove(rules::Cursor cursor, board::Seat seat, base::Random& random)
{
    constexpr std::size_t mostConsidered = 16;
    std::vector<rules::Move> moves = cursor.moves();
    std::erase_if(moves, [&](rules::Move move) { return cursor.mover(move) != seat; });
    std::pair<int, rules::Move> best{-2, {}};
    for (std::size_t i = 0; i < std::min(moves.size(), mostConsidered); ++i) {
        std::swap(moves[i], moves[i + random.below(static_cast<std::uint32_t>(moves.size() - i))]);
        if (const int promise = promiseOf(cursor, moves[i]); promise > best.first)
            best = {promise, moves[i]};
    }
    return best.second;
}

/// A camera sees whose piece is on top of each site and counts what lies in pits, but not a pass or a stack's height.
bool isVisible(rules::Cursor cursor, rules::Move move, const LookMap& looks)
{
    const board::Board& board = cursor.game().board();
    const bool counted = cursor.game().appearance().style == board::BoardStyle::Pits;
    const board::Position before = cursor.view();
    cursor.play(move);
    const board::Position after = cursor.view();
    for (int index = 0; index < board.siteCount(); ++index) {
        const board::Site site(index);
        if (board[site].kind != board::SiteKind::OffBoard
            && (looks.lookOf(before[site].top()) != looks.lookOf(after[site].top())
                || (counted && before[site].size() != after[site].size())))
            return true;
    }
    return false;
}

} // namespace

Visitor::Visitor(Session& session, const Manner& manner, QObject* parent)
    : QObject(parent), m_session(session), m_random(manner.seed), m_slipIsDue(manner.slips)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(manner.pause);
    connect(&m_timer, &QTimer::timeout, this, &Visitor::act);
    connect(&session, &Session::sceneChanged, &m_timer, qOverload<>(&QTimer::start));
    connect(&session, &Session::positionSet, this, [this] { m_actedAtPly = -1; });
    session.hands()->setHelpDelay(manner.pause);
    m_timer.start();
}

void Visitor::act()
{
    const match::Match* match = m_session.match();
    if (!match || m_session.isAdopting())
        return;
    Hands& hands = *m_session.hands();
    if (const auto complaint = m_session.complaint()) {
        if (complaint->kind == Complaint::Kind::Ambiguous && m_meant && m_actedAtPly == match->cursor().ply())
            return m_session.play(*m_meant);
        hands.setToMatch();
        m_actedAtPly = -1;
        emit acted(tr("The visitor puts it right."));
        return;
    }
    if (m_session.isRestoring())
        hands.setToMatch();
    const board::Seat seat = match->toMove(Occupant::Kind::Physical).first();
    if (!seat.exists() || !m_session.isInStep() || m_actedAtPly == match->cursor().ply())
        return;

    m_actedAtPly = match->cursor().ply();
    const rules::Move move = casualMove(match->cursor(), seat, m_random);
    std::vector<board::Transfer> transfers = match->cursor().steps(move).transfers;
    const bool canSlip = transfers.size() == 1 && !transfers[0].from.exists() && match->game().seatCount() > 1;
    // Not at once, so that an onlooker has first seen how it should go.
    if (m_slipIsDue && canSlip && m_actedAtPly >= 2) {
        m_slipIsDue = false;
        m_meant.reset();
        transfers[0].piece.owner = board::Seat((seat.index() + 1) % match->game().seatCount());
        hands.carryOut(transfers);
        emit acted(tr("The visitor plays a piece of the wrong colour."));
        return;
    }
    m_meant = move;
    emit acted(tr("The visitor plays %1.").arg(QString::fromStdString(match->cursor().text(move))));
    hands.make(match->cursor(), move);
    if (!isVisible(match->cursor(), move, m_session.table()->looks))
        m_session.play(move);
}

} // namespace tafla::table
