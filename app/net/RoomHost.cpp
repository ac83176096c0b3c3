// What the host's console does to a room.
#include "net/Room.h"

namespace tafla::net {
namespace {

Outcome<> checkCanGoOn(Stage stage, bool isGivenUp)
{
    if (stage == Stage::Open)
        return refuse(Status::Conflict, Message("net", "The match has not been started yet."));
    if (isGivenUp)
        return refuse(Status::Conflict, Message("net", "The match is over."));
    return {};
}

} // namespace

Outcome<> Room::playForHost(const std::string& text, Moment moment)
{
    // A correction can undo an ending by the rules, but no resignation.
    const bool isGivenUp = !m_successor.isEmpty() || (m_ending && !m_cursor.outcome().over);
    return checkCanGoOn(stage(), isGivenUp).and_then([&] { return checkRoomForEvent(); }).and_then([&]() -> Outcome<> {
        const Result<rules::Move> move = m_cursor.parse(text);
        if (!move)
            return refuse(Status::Bad, move.error());
        happen({Event::Kind::HostMove, m_cursor.mover(*move), QString::fromStdString(m_cursor.text(*move)), moment},
               *move);
        return {};
    });
}

Outcome<> Room::takeBackForHost(int plies, Moment moment)
{
    const bool isGivenUp = m_unfinished || !m_successor.isEmpty();
    return checkCanGoOn(stage(), isGivenUp).and_then([&] { return checkRoomForEvent(); }).and_then([&]() -> Outcome<> {
        if (plies < 1 || plies > m_cursor.ply())
            return refuse(Status::Bad, Message("net", "There are %1 moves to take back.").with(m_cursor.ply()));
        // Chance would only make the same move again.
        while (plies < m_cursor.ply() && !m_plies[m_cursor.ply() - plies].byHost
               && m_plies[m_cursor.ply() - plies].awaited.empty())
            ++plies;
        happen({Event::Kind::HostTakeBack, {}, QString::number(plies), moment});
        return {};
    });
}

void Room::noteInspection(Moment moment)
{
    if (checkRoomForEvent())
        happen({Event::Kind::Inspect, {}, {}, moment});
}

Outcome<> Room::seatForHost(board::Seat seat, const std::string& opponent, Moment moment)
{
    if (stage() == Stage::Over)
        return refuse(Status::Conflict, Message("net", "The match is over."));
    if (!m_terms.teacher.isEmpty())
        return refuse(Status::Forbidden, Message("net", "Only the teacher can do that."));
    return checkRoomForEvent().map(
        [&] { happen({Event::Kind::HostSeat, seat, QString::fromStdString(opponent), moment}); });
}

void Room::reseat(const Event& event)
{
    Sitter& sitter = m_sitters[event.seat.index()];
    sitter = {.computer = event.detail.toStdString()};
    remark((sitter.isFree() ? Message("net", "The host has made the seat of %1 free for somebody else.")
                            : Message("net", "The host has given the seat of %1 to the computer."))
               .with(seatName(event.seat)));
    m_offer.reset();
    forgetPosition();
    // No clock may run out on an empty seat.
    if (sitter.isFree() && onTheClock().exists())
        setPaused(true, event.moment);
}

} // namespace tafla::net
