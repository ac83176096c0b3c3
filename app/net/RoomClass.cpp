// What a teacher does with a room, and how teams vote in it.
#include "net/Room.h"
#include "record/Json.h"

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
    if (const int own = pastFellowAnswers(seat, ply);
        own < m_cursor.ply() && seat.exists() && m_plies[own].seat == seat)
        return {};
    const Outcome<rules::Move> move = checkInPlay(seat).and_then([&] { return checkMove(seat, text, ply); });
    if (!move)
        return tl::unexpected(move.error());
    const std::string usual = m_cursor.text(*move);
    const QString wanted = QString::fromStdString(script() ? withSeat(seat, usual) : usual);
    if (std::ranges::none_of(m_votes, [&](const Vote& vote) { return vote.voter == player.id && vote.move == wanted; }))
        happen({Event::Kind::Vote, seat, player.id + u' ' + wanted, moment});
    if (std::ranges::count(m_votes, seat, &Vote::seat) < std::ranges::count(m_terms.teams, seat, &Seated::seat))
        return {};
    return countVotesOf(seat, moment);
}

std::vector<std::pair<QString, int>> Room::tally(board::Seat seat) const
{
    std::vector<std::pair<QString, int>> counts;
    for (const Vote& vote : m_votes) {
        if (vote.seat != seat)
            continue;
        const auto counted = std::ranges::find(counts, vote.move, &std::pair<QString, int>::first);
        ++(counted == counts.end() ? counts.emplace_back(vote.move, 0) : *counted).second;
    }
    std::ranges::stable_sort(counts, std::greater(), &std::pair<QString, int>::second);
    return counts;
}

Outcome<> Room::countVotesOf(board::Seat seat, Moment moment)
{
    return play(seat, tally(seat).front().first.toStdString(), m_cursor.ply(), {}, moment);
}

Outcome<> Room::countVotes(Moment moment)
{
    if (m_votes.empty())
        return refuse(Status::Conflict, Message("net", "Nobody has voted yet."));
    return countVotesOf(m_votes.front().seat, moment);
}

QJsonObject Room::votesView(board::Seat seat) const
{
    const board::SeatSet awaited = m_cursor.actors().seats;
    const bool isVoting = awaited.contains(seat) || std::ranges::count(m_votes, seat, &Vote::seat) > 0;
    const board::Seat voting = isVoting ? seat : awaited.first();
    QJsonObject json{{"cast", qint64{std::ranges::count(m_votes, voting, &Vote::seat)}},
                     {"voters", qint64{std::ranges::count(m_terms.teams, voting, &Seated::seat)}}};
    // Another team has no business with what this one is thinking of, and a spectator's screen may be projected.
    if (isVoting) {
        QJsonArray moves;
        for (const auto& [move, votes] : tally(seat))
            moves.append(QJsonObject{{"move", move}, {"votes", votes}});
        json["moves"] = moves;
    }
    return json;
}

QJsonArray Room::withTeams(QJsonArray seats) const
{
    for (int index = 0; index < seats.size(); ++index) {
        QJsonArray members;
        for (const Seated& member : m_terms.teams) {
            if (member.seat.index() == index)
                members.append(member.player.name);
        }
        QJsonObject seat = seats.at(index).toObject();
        if (members.isEmpty() || !seat.contains(u"name"))
            continue;
        seat["name"] = record::toJson(Message("net", "Team %1").with(index + 1).text());
        seat["members"] = members;
        seats.replace(index, seat);
    }
    return seats;
}

} // namespace tafla::net
