// What may happen in a room.
#include "net/Room.h"

#include "base/Text.h"
#include "net/Limits.h"

#include <algorithm>

namespace tafla::net {

using board::Seat;
using Kind = Event::Kind;

Room::Room(Terms terms, const rules::GamePtr& game)
    : m_terms(std::move(terms)),
      m_cursor(game),
      m_sitters(game->seatCount()),
      m_waits(m_terms.waits),
      m_pace(m_terms.pace),
      m_timeLeft(game->seatCount(), m_terms.clock ? m_terms.clock->initial.count() : 0)
{
    for (const auto& [seat, opponent] : m_terms.computers)
        m_sitters.at(seat.index()).computer = opponent;
}

std::vector<Seated> Room::people() const
{
    std::vector<Seated> everybody = m_terms.teams;
    for (int seat = 0; seat < std::ssize(m_sitters); ++seat) {
        if (!m_sitters[seat].player.id.isEmpty())
            everybody.push_back({m_sitters[seat].player, Seat(seat)});
    }
    return everybody;
}

Seat Room::seatOf(const Player& player) const
{
    for (const Seated& each : people()) {
        if (each.player.id == player.id)
            return each.seat;
    }
    return {};
}

Stage Room::stage() const
{
    if (m_ending)
        return Stage::Over;
    if (m_waits || std::ranges::any_of(m_sitters, &Sitter::isFree))
        return Stage::Open;
    return m_paused ? Stage::Paused : Stage::Playing;
}

Seat Room::computerToMove() const
{
    if (stage() != Stage::Playing || !m_computerFault.empty() || std::ranges::none_of(m_sitters, &Sitter::isComputer))
        return {};
    for (const Seat seat : m_cursor.actors().seats) {
        if (m_sitters[seat.index()].isComputer())
            return seat;
    }
    return {};
}

/// Where several answer at once, there is less to follow in each answer.
Moment Room::computerDue() const
{
    return m_turnBegan + (m_cursor.actors().seats.size() > 1 ? m_pace / 2 : m_pace);
}

void Room::noteComputerFault(Message why, Moment moment)
{
    m_computerFault = std::move(why);
    stir(moment);
}

Message Room::fault() const
{
    if (stage() != Stage::Playing || !m_cursor.actors().chance)
        return m_computerFault;
    const Result<> sound = rules::vet(m_cursor, chanceMove());
    return sound ? Message() : sound.error();
}

Message Room::seatName(Seat seat) const
{
    return Message::fromGame(base::excerpt(m_cursor.game().appearance().seats[seat.index()].name));
}

/// As at a table, no clock runs before a seat has moved.
Seat Room::onTheClock() const
{
    const bool runs =
        m_terms.clock && !m_ending && std::ranges::any_of(m_plies, [](const Ply& ply) { return ply.seat.exists(); });
    return runs ? m_cursor.actors().seats.first() : Seat();
}

Moment Room::timeLeft(Seat seat, Moment moment) const
{
    if (m_ending && seat == m_ending->onTheClock)
        return m_ending->timeLeft;
    // The clocks of two servers may differ a little, which must not give anybody time.
    const Moment spent = seat == onTheClock() ? std::max<Moment>(0, (m_paused ? m_pausedAt : moment) - m_turnBegan) : 0;
    return std::max<Moment>(0, m_timeLeft[seat.index()] - spent);
}

std::optional<Moment> Room::deadline() const
{
    const Seat seat = m_paused ? Seat() : onTheClock();
    return seat.exists() ? std::optional(m_turnBegan + m_timeLeft[seat.index()]) : std::nullopt;
}

void Room::callTime(Moment moment)
{
    if (const std::optional<Moment> due = deadline(); due && moment >= *due)
        happen({Kind::OutOfTime, onTheClock(), {}, *due});
}

Outcome<Seat> Room::join(Player player, Seat wanted, Moment moment)
{
    if (const Seat own = seatOf(player); own.exists())
        return own;
    if (stage() != Stage::Open || std::ranges::none_of(m_sitters, &Sitter::isFree))
        return refuse(Status::Conflict, Message("net", "Every seat of this match is taken, but you can watch it."));
    if (wanted.exists() && !m_sitters[wanted.index()].isFree())
        return refuse(Status::Conflict,
                      Message("net", "Somebody has %1 already. Please choose another.").with(seatName(wanted)));
    if (std::ranges::any_of(m_sitters, [&](const Sitter& other) {
            return other.player.name.compare(player.name, Qt::CaseInsensitive) == 0;
        }))
        return refuse(Status::Conflict,
                      Message("net", "Somebody in this match is called %1 already. Please add an initial.")
                          .with(player.name.toStdString()));
    if (const Outcome<> fits = checkRoomForEvent(); !fits)
        return tl::unexpected(fits.error());
    const Seat seat =
        wanted.exists() ? wanted
                        : Seat(static_cast<int>(std::ranges::find_if(m_sitters, &Sitter::isFree) - m_sitters.begin()));
    happen({Kind::Join, seat, player.id + u' ' + player.name, moment});
    return seat;
}

Outcome<> Room::leave(Seat seat, Moment moment)
{
    if (seat.exists() && (stage() != Stage::Open || !m_plies.empty()))
        return refuse(Status::Conflict,
                      Message("net", "The match has begun. Your seat is kept for you, unless you resign."));
    if (seat.exists())
        happen({Kind::Leave, seat, {}, moment});
    return {};
}

Outcome<> Room::begin(Seat seat, const std::string& opponent, Moment pace, Moment moment)
{
    if (!seat.exists())
        return checkInPlay(seat);
    if (stage() == Stage::Open)
        happen({Kind::Begin, {}, QString::fromStdString(opponent) + u' ' + QString::number(pace), moment});
    return {};
}

Outcome<> Room::checkSuccession(Seat seat) const
{
    if (!seat.exists())
        return checkInPlay(seat);
    if (!m_terms.teacher.isEmpty())
        return refuse(Status::Forbidden, Message("net", "Only the teacher can do that."));
    if ((stage() != Stage::Open || !m_plies.empty()) && stage() != Stage::Over)
        return refuse(Status::Conflict, Message("net", "The match has begun. Ask the others to begin anew."));
    return {};
}

void Room::setSuccessor(const QString& id, Moment moment)
{
    happen({Kind::Succeed, {}, id, moment});
}

Outcome<> Room::checkRoomForEvent() const
{
    if (version() >= limits::eventsOfMatch)
        return refuse(Status::TooMany, Message("net", "Too much has happened in this match. Please make a new one."));
    return {};
}

Outcome<> Room::checkInPlay(Seat seat) const
{
    if (!seat.exists())
        return refuse(Status::Forbidden, Message("net", "You have no seat in this match."));
    switch (stage()) {
    case Stage::Open:
        return refuse(Status::Conflict, m_waits ? Message("net", "The match has not been started yet.")
                                                : Message("net", "The match begins when every seat is taken."));
    case Stage::Paused: return refuse(Status::Conflict, Message("net", "The match is paused."));
    case Stage::Over: return refuse(Status::Bad, Message("net", "The match is over."));
    case Stage::Playing: break;
    }
    return checkRoomForEvent();
}

bool Room::wasPlayed(Seat seat, const std::string& text, int ply) const
{
    ply = pastFellowAnswers(seat, ply);
    if (ply >= std::ssize(m_plies) || !seat.exists() || m_plies[ply].seat != seat)
        return false;
    if (m_plies[ply].text == text)
        return true;
    // A move can be written in several ways.
    rules::Cursor then = m_cursor;
    while (then.ply() > ply)
        then.undo();
    const Result<rules::Move> move = then.parse(script() ? withSeat(seat, text) : text);
    return move && then.text(*move) == m_plies[ply].text;
}

Outcome<> Room::play(Seat seat, const std::string& text, int ply, std::optional<int> takeBacks, Moment moment)
{
    if (wasPlayed(seat, text, ply))
        return {};
    if (Outcome<> inPlay = checkInPlay(seat); !inPlay)
        return inPlay;
    if (takeBacks.value_or(m_takeBacks) != m_takeBacks)
        return refuse(Status::Conflict,
                      Message("net", "A move has been taken back since. Look at the match, and move again."));
    return checkMove(seat, text, ply).map([&](rules::Move move) {
        happen({Kind::Move, seat, QString::fromStdString(m_cursor.text(move)), moment}, move);
    });
}

Outcome<rules::Move> Room::checkMove(Seat seat, const std::string& text, int ply) const
{
    if (pastFellowAnswers(seat, ply) != m_cursor.ply())
        return refuse(
            Status::Conflict,
            Message("net", "The match is at ply %1, not %2. Look at it, and move again.").with(m_cursor.ply(), ply));
    if (script())
        return readScriptedMove(seat, text);
    if (!m_cursor.actors().seats.contains(seat))
        return refuse(Status::Bad, Message("net", "It is not your turn."));
    const auto named = std::ranges::find(m_namedMoves, text, &record::NamedMove::text);
    const Result<rules::Move> move = named != m_namedMoves.end() ? named->move : m_cursor.parse(text);
    if (!move)
        return refuse(Status::Bad, move.error());
    if (m_cursor.mover(*move) != seat)
        return refuse(Status::Bad, Message("net", "That move is not yours to make."));
    return *move;
}

int Room::pliesToTakeBack(Seat seat) const
{
    // A move that was forced, such as a pass, is not the one that is regretted.
    for (rules::Cursor then = m_cursor; then.ply() > 0;) {
        then.undo();
        const Ply& ply = m_plies[then.ply()];
        if (ply.seat == seat && (then.moves().size() > 1 || !then.steps(ply.move).transfers.empty()))
            return m_cursor.ply() - then.ply();
    }
    return 0;
}

Outcome<> Room::offer(Seat seat, const QString& what, Moment moment)
{
    if (what != u"take-back" && what != u"draw" && what != u"pause" && what != u"restart")
        return refuse(Status::Bad, Message("net", "\"offer\" must be take-back, draw, pause or restart."));
    if (what == u"restart" && !m_terms.teacher.isEmpty())
        return checkSuccession(seat);
    if (Outcome<> inPlay = checkInPlay(seat); !inPlay)
        return inPlay;
    // Two who ask for the same draw or pause agree. Their take-backs would differ.
    if (m_offer && m_offer->what == what && (m_offer->by == seat || what != u"take-back"))
        return answerOffer(seat, true, moment);
    if (m_offer)
        return refuse(Status::Conflict, Message("net", "Another offer is waiting for its answer."));
    if (what == u"take-back" && pliesToTakeBack(seat) == 0)
        return refuse(Status::Conflict, Message("net", "You have made no move to take back."));
    if (what == u"take-back" && takeBackWouldTell(seat))
        return refuse(Status::Conflict,
                      Message("net", "That cannot be taken back, since dice or cards may have been seen."));
    if (what == u"draw" && std::ranges::any_of(m_sitters, &Sitter::isComputer))
        return refuse(Status::Conflict, Message("net", "The computer would rather play on."));
    happen({Kind::Offer, seat, what, moment});
    return {};
}

Outcome<> Room::answerOffer(Seat seat, bool accepts, Moment moment)
{
    if (Outcome<> inPlay = checkInPlay(seat); !inPlay)
        return inPlay;
    if (!m_offer)
        return refuse(Status::Conflict, Message("net", "No offer is waiting for an answer."));
    if (!accepts || m_offer->waitingFor.contains(seat))
        happen({accepts ? Kind::Accept : Kind::Decline, seat, {}, moment});
    return {};
}

Outcome<> Room::resume(Seat seat, Moment moment)
{
    if (m_halted && stage() == Stage::Paused)
        return refuse(Status::Forbidden, Message("net", "The teacher has paused the class."));
    if (!seat.exists() || stage() != Stage::Paused)
        return checkInPlay(seat);
    happen({Kind::Resume, seat, {}, moment});
    return {};
}

Outcome<> Room::resign(Seat seat, Moment moment)
{
    if (!seat.exists() || stage() == Stage::Open)
        return checkInPlay(seat);
    if (stage() != Stage::Over)
        happen({Kind::Resign, seat, {}, moment});
    return {};
}

} // namespace tafla::net
