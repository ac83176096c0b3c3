// The part of a session that follows a referee.
#include "base/Text.h"
#include "table/Hearsay.h"
#include "table/Session.h"
#include "table/Tracker.h"

namespace tafla::table {
namespace {

std::size_t movesInCommon(const match::Match& match, const Ruling& ruling)
{
    return std::ranges::mismatch(ruling.moves, match.moves(), {}, {}, &match::Played::text).in1 - ruling.moves.begin();
}

Result<rules::Move> ruledMove(const match::Match& match, const std::string& text)
{
    Result<rules::Move> move = match.cursor().parse(text);
    if (!move)
        return fail(Message("table", "The server has played %1, which this version of Tafla does not allow. %2")
                        .with(base::excerpt(text), move.error()));
    return move;
}

Result<> replayRuling(match::Match& match, const Ruling& ruling)
{
    const std::size_t common = movesInCommon(match, ruling);
    match.takeBack(static_cast<int>(match.moves().size() - common));
    for (const std::string& text : std::span(ruling.moves).subspan(common)) {
        const Result<rules::Move> move = ruledMove(match, text);
        if (!move)
            return fail(move.error());
        match.play(*move);
    }
    return {};
}

} // namespace

Result<> Session::catchUp(match::Match& match, const Ruling& ruling)
{
    if (ruling.standIn.empty()) {
        if (Result<> replayed = replayRuling(match, ruling); !replayed)
            return replayed;
    } else if (const Result<Hearsay> heard = takeHearsay(match, ruling); !heard) {
        return fail(heard.error());
    }
    match.setClocks(ruling.clocks);
    if (ruling.ending)
        match.conclude(*ruling.ending);
    return match.setSeats(ruling.seats);
}

Result<> Session::followMoves(const Ruling& ruling, bool reseated)
{
    match::Match& match = m_round->match;
    const std::size_t common = movesInCommon(match, ruling);
    if (reseated || common < match.moves().size()) {
        match.takeBack(static_cast<int>(match.moves().size() - common));
        m_round->finished = false;
        positionJumped(false);
    }
    for (const std::string& text : std::span(ruling.moves).subspan(common)) {
        const Result<rules::Move> move = ruledMove(match, text);
        if (!move)
            return fail(move.error());
        enter(*move);
    }
    return {};
}

Result<> Session::followHearsay(const Ruling& ruling, bool reseated)
{
    match::Match& match = m_round->match;
    const int before = static_cast<int>(match.moves().size());
    const Result<Hearsay> heard = takeHearsay(match, ruling);
    if (!heard)
        return fail(heard.error());
    for (int ply = before; heard == Hearsay::Further && ply < std::ssize(match.moves()); ++ply) {
        const match::Played& move = match.moves()[ply];
        announce([this, ply, move] { emit told({ply, move.text.starts_with("set/"), {{move.text, move.notices}}}); });
        announce([this, move] { emit moved(move); });
    }
    if (reseated || heard == Hearsay::Elsewhere) {
        m_round->finished = false;
        positionJumped(false);
    } else if (heard == Hearsay::Further) {
        if (m_tracker)
            m_tracker->follow(match.cursor(), match.seats(), Tracker::Arrival::Move);
        positionChanged();
    }
    return {};
}

void Session::consultReferee()
{
    if (!referee())
        return;
    match::Match& match = m_round->match;
    const Ruling ruling = referee()->ruling();
    const bool renamed = ruling.seats != match.seats();
    const bool reseated = !std::ranges::equal(ruling.seats, match.seats(), {}, &Occupant::kind, &Occupant::kind);
    Result<> followed = match.setSeats(ruling.seats);
    if (followed)
        followed = ruling.standIn.empty() ? followMoves(ruling, reseated) : followHearsay(ruling, reseated);
    match.setClocks(ruling.clocks);
    if (followed && ruling.ending && !match.over()) {
        match.conclude(*ruling.ending);
        positionChanged();
    }
    if (!followed)
        m_round->computerFault = followed.error();
    // Screens show the names with the scene, which does not hold them.
    if (renamed)
        announce([this] { emit sceneChanged(m_scene); });
    proceed();
}

Result<> Session::checkWithReferee(rules::Move move) const
{
    if (!referee())
        return {};
    const match::Match& match = m_round->match;
    if (match.over())
        return fail(Message("table", "The match is over."));
    if (const Message delay = referee()->delay(); !delay.empty())
        return fail(delay);
    if (const board::Seat seat = match.cursor().mover(move); !seat.exists() || !match.occupant(seat).isLocalPerson())
        return fail(Message("table", "It is not your turn."));
    if (referee()->isVeiled() && !referee()->isSettled())
        return fail(Message("table", "Your last move is still on its way to the server."));
    return {};
}

/// Until the others agree, the match stands, and so the table asks for its pieces back.
void Session::askRefereeToTakeBack()
{
    referee()->askToTakeBack();
    m_tracker->follow(m_round->match.cursor(), m_round->match.seats(), Tracker::Arrival::Jump);
    m_tracker->insistOnRestoring();
}

bool Session::waitsForReferee() const
{
    if (!referee())
        return false;
    const match::Match& match = m_round->match;
    const bool isOwnTurn =
        referee()->delay().empty()
        && !(match.toMove(Occupant::Kind::Physical).empty() && match.toMove(Occupant::Kind::Screen).empty());
    return !referee()->isSettled() || !(isOwnTurn || match.over());
}

} // namespace tafla::table
