// What a teacher does with a room, and how teams vote in it.
#include "net/Room.h"

#include <QJsonArray>

#include <algorithm>

namespace tafla::net {

void Room::seatByTeacher(const Player& player, board::Seat seat, Moment moment)
{
    happen({Event::Kind::Join, seat, player.id + u' ' + player.name, moment});
}

void Room::obeyTeacher(Event::Kind order, Moment moment)
{
    if (stage() != Stage::Over && (order == Event::Kind::Close || m_halted != (order == Event::Kind::Halt)))
        happen({order, {}, {}, moment});
}

Outcome<> Room::vote(const Player& player, const std::string& text, int ply, Moment moment)
{
    const board::Seat seat = seatOf(player);
    // The vote came too late, or is a copy of the one that decided.
    if (ply < m_cursor.ply() && seat.exists() && m_plies[ply].seat == seat)
        return {};
    const Outcome<QString> move = checkInPlay(seat).and_then([&] { return checkMove(seat, text, ply); });
    if (!move)
        return tl::unexpected(move.error());
    if (std::ranges::count(m_votes, std::pair(player.id, *move)) == 0)
        happen({Event::Kind::Vote, seat, player.id + u' ' + *move, moment});
    return std::ssize(m_votes) < std::ranges::count(m_terms.teams, seat, &Seated::seat) ? Outcome<>()
                                                                                        : countVotes(moment);
}

std::vector<std::pair<QString, int>> Room::tally() const
{
    std::vector<std::pair<QString, int>> counts;
    for (const auto& [voter, move] : m_votes) {
        const auto counted = std::ranges::find(counts, move, &std::pair<QString, int>::first);
        ++(counted == counts.end() ? counts.emplace_back(move, 0) : *counted).second;
    }
    std::ranges::stable_sort(counts, std::greater(), &std::pair<QString, int>::second);
    return counts;
}

Outcome<> Room::countVotes(Moment moment)
{
    if (m_votes.empty())
        return refuse(Status::Conflict, Message("net", "Nobody has voted yet."));
    return play(seatOf({m_votes.front().first}), tally().front().first.toStdString(), m_cursor.ply(), {}, moment);
}

QJsonObject Room::votesView(board::Seat seat) const
{
    const board::Seat voting = m_cursor.actors().seats.first();
    QJsonObject json{{"cast", qint64{std::ssize(m_votes)}},
                     {"voters", qint64{std::ranges::count(m_terms.teams, voting, &Seated::seat)}}};
    // Another team has no business with what this one is thinking of, and a spectator's screen may be projected.
    if (seat == voting) {
        QJsonArray moves;
        for (const auto& [move, votes] : tally())
            moves.append(QJsonObject{{"move", move}, {"votes", votes}});
        json["moves"] = moves;
    }
    return json;
}

} // namespace tafla::net
