// What follows from each event in a room, whether it is new or comes from the store.
#include "net/Room.h"
#include "record/Games.h"

#include <algorithm>

namespace tafla::net {

using board::Seat;
using Kind = Event::Kind;

/// A take-back does not change the dice.
rules::Move Room::chanceMove() const
{
    base::Random random(m_terms.seed ^ base::scramble(m_plies.size()));
    return m_cursor.randomMove(random);
}

/// Dice are rolled at once, and are stored with the move before them.
void Room::happen(const Event& event, std::optional<rules::Move> move)
{
    for (Event next = event; apply(next, move);) {
        m_unsaved.push_back(next);
        if (stage() != Stage::Playing || !m_cursor.actors().chance || !checkRoomForEvent())
            return;
        move = chanceMove();
        if (!rules::vet(m_cursor, *move))
            return;
        next = {Kind::Move, {}, QString::fromStdString(m_cursor.text(*move)), event.moment};
    }
}

Result<> Room::replay(const Event& event)
{
    ++m_savedEvents;
    return apply(event);
}

Result<> Room::applyMove(const Event& event, std::optional<rules::Move> known)
{
    const Result<rules::Move> move = known ? *known : m_cursor.parse(event.detail.toStdString());
    if (!move)
        return fail(move.error());
    Ply ply{event.seat, event.detail.toStdString(), *move};
    ply.serial = m_serial;
    ply.byHost = event.kind == Kind::HostMove;
    ply.awaited = m_cursor.actors().seats;
    if (script())
        veil(ply);
    if (event.seat.exists()) {
        ply.timeBefore = m_timeLeft[event.seat.index()];
        if (m_terms.clock)
            m_timeLeft[event.seat.index()] = timeLeft(event.seat, event.moment) + m_terms.clock->increment.count();
    }
    m_cursor.play(*move);
    forgetPosition();
    m_plies.push_back(std::move(ply));
    // A team that has yet to give its answer keeps its votes.
    std::erase_if(m_votes,
                  [&](const Vote& vote) { return pastFellowAnswers(vote.seat, m_cursor.ply() - 1) < m_cursor.ply(); });
    beginTurn(event.moment);
    // Moving declines what was offered to one, and outdates any take-back.
    if (m_offer && (m_offer->waitingFor.contains(event.seat) || m_offer->what == u"take-back"))
        m_offer.reset();
    if (const rules::Outcome outcome = m_cursor.outcome(); outcome.over)
        m_ending = {outcome, m_cursor.ending()};
    return {};
}

Result<> Room::apply(const Event& event, std::optional<rules::Move> move)
{
    const bool needsSeat = (event.kind != Kind::Move && event.kind < Kind::Halt) || event.kind == Kind::HostSeat;
    if (event.kind == Kind::Unknown || (event.seat.exists() ? event.seat.index() >= std::ssize(m_sitters) : needsSeat))
        return fail(Message("net", "It holds an event that this version of Tafla does not know."));
    ++m_serial;
    m_computerFault = {};
    switch (event.kind) {
    case Kind::Move: return applyMove(event, move);
    case Kind::HostMove:
        // A correction has a notice of its own.
        if (event.seat.exists())
            remark(Message("net", "The host has moved for %1.").with(seatName(event.seat)));
        m_ending.reset();
        return applyMove(event, move);
    case Kind::HostTakeBack:
        remark(Message("net", "The host has taken moves back: %1.").with(event.detail.toInt()));
        m_ending.reset();
        m_offer.reset();
        takeBack(std::min(event.detail.toInt(), m_cursor.ply()), event.moment);
        break;
    case Kind::Inspect: remark(Message("net", "The host has looked at the whole game, hidden cards included.")); break;
    case Kind::HostSeat: reseat(event); break;
    case Kind::Begin:
        for (Sitter& sitter : m_sitters) {
            if (sitter.isFree())
                sitter.computer = event.detail.section(u' ', 0, 0).toStdString();
        }
        m_pace = event.detail.section(u' ', 1).toInt();
        m_waits = false;
        beginTurn(event.moment);
        break;
    case Kind::Succeed:
        m_successor = event.detail;
        if (!m_ending)
            endUnfinished(Message("net", "A new match has taken its place."), event.moment);
        break;
    case Kind::Join:
        m_sitters[event.seat.index()].player = {event.detail.section(u' ', 0, 0), event.detail.section(u' ', 1)};
        break;
    case Kind::Leave:
        m_sitters[event.seat.index()].player = {};
        if (std::ranges::all_of(m_sitters, [](const Sitter& sitter) { return sitter.player.id.isEmpty(); }))
            endUnfinished(Message("net", "The match was called off."), event.moment);
        break;
    case Kind::Offer:
        m_offer = {event.detail, event.seat};
        for (int seat = 0; seat < std::ssize(m_sitters); ++seat)
            m_offer->waitingFor.insert(m_sitters[seat].computer.empty() ? Seat(seat) : Seat());
        [[fallthrough]];
    case Kind::Accept:
        if (m_offer)
            m_offer->waitingFor =
                board::SeatSet::fromBits(m_offer->waitingFor.bits() & ~board::SeatSet(event.seat).bits());
        if (m_offer && m_offer->waitingFor.empty())
            carryOutOffer(event.moment);
        break;
    case Kind::Decline: m_offer.reset(); break;
    case Kind::Vote: {
        const QString voter = event.detail.section(u' ', 0, 0);
        std::erase_if(m_votes, [&](const Vote& vote) { return vote.voter == voter; });
        m_votes.push_back({voter, event.seat, event.detail.section(u' ', 1)});
        break;
    }
    case Kind::Resume:
    case Kind::Halt:
    case Kind::Release:
        m_halted = event.kind == Kind::Halt;
        setPaused(m_halted, event.moment);
        break;
    case Kind::Close: endUnfinished(Message("net", "The teacher has ended this round."), event.moment); break;
    case Kind::Resign:
        lose(event.seat, Message("net", "%1 has resigned.").with(seatName(event.seat)), event.moment);
        break;
    case Kind::OutOfTime:
        lose(event.seat, Message("net", "%1 has run out of time.").with(seatName(event.seat)), event.moment);
        break;
    case Kind::Unknown: break;
    }
    return {};
}

void Room::carryOutOffer(Moment moment)
{
    const Offer agreed = *std::exchange(m_offer, {});
    if (agreed.what == u"draw") {
        end({}, Message("net", "A draw has been agreed."), moment);
    } else if (agreed.what == u"pause") {
        setPaused(true, moment);
    } else if (agreed.what == u"restart") {
        m_restartIsAgreed = true;
        endUnfinished(Message("net", "A new match has taken its place."), moment);
    } else {
        remark(Message("net", "%1 has taken a move back.").with(seatName(agreed.by)));
        takeBack(pliesToTakeBack(agreed.by), moment);
    }
}

void Room::takeBack(int plies, Moment moment)
{
    for (; plies > 0; --plies) {
        if (const Ply& last = m_plies.back(); last.seat.exists())
            m_timeLeft[last.seat.index()] = last.timeBefore;
        m_plies.pop_back();
        m_cursor.undo();
    }
    forgetPosition();
    m_votes.clear();
    ++m_takeBacks;
    beginTurn(moment);
    m_changedPly = std::min(m_changedPly, m_cursor.ply());
}

void Room::forgetPosition()
{
    m_openPosition = {};
    m_namedMoves.clear();
    m_panels.clear();
    if (m_table)
        m_table = Table{std::move(m_table->status)};
}

void Room::remark(Message text)
{
    m_remarks.push_back({m_serial, std::move(text)});
}

/// The end of a pause adds all of its length.
void Room::beginTurn(Moment moment)
{
    m_turnBegan = m_paused ? m_pausedAt : moment;
}

/// m_timeLeft stays as it is, since the host may let the match go on.
void Room::end(board::SeatSet winners, Message why, Moment moment)
{
    const Seat running = onTheClock();
    m_ending = {{true, winners}, std::move(why), running, running.exists() ? timeLeft(running, moment) : 0};
}

void Room::endUnfinished(Message why, Moment moment)
{
    m_unfinished = true;
    end({}, std::move(why), moment);
}

void Room::setPaused(bool paused, Moment moment)
{
    if (std::exchange(m_paused, paused) == paused)
        return;
    if (paused)
        m_pausedAt = moment;
    else
        m_turnBegan += moment - m_pausedAt;
}

void Room::lose(Seat seat, Message why, Moment moment)
{
    m_offer.reset();
    end(record::rivalsOf(m_cursor.game(), seat), std::move(why), moment);
}

bool Room::summaryIsUnsaved() const
{
    return m_ending || std::ranges::any_of(m_unsaved, [](const Event& event) {
               return event.kind != Kind::Move && event.kind != Kind::Vote;
           });
}

/// What was veiled is shown at the end.
int Room::takeChangedPly()
{
    const bool unveils = m_ending && m_cursor.game().traits().hidden;
    const int from = std::exchange(m_changedPly, unveils ? 0 : m_cursor.ply());
    return unveils ? 0 : from;
}

void Room::markSaved()
{
    m_savedEvents = version();
    m_unsaved.clear();
}

} // namespace tafla::net
