// A room for a client that has no rules of its own: the pieces, the taps that make each move, and why one is refused.
#include "net/Room.h"
#include "record/Json.h"

#include <QJsonArray>

namespace tafla::net {
namespace {

QJsonArray indicesOf(const std::vector<board::Site>& sites)
{
    QJsonArray indices;
    for (const board::Site site : sites)
        indices.append(site.index());
    return indices;
}

QJsonObject clickJson(const board::Click& click)
{
    const QJsonArray piece{click.piece.kind, click.piece.owner.number()};
    switch (click.kind) {
    case board::Click::Kind::Site: return {{"site", click.sites.front().index()}};
    case board::Click::Kind::Shape: return {{"piece", piece}, {"sites", indicesOf(click.sites)}};
    case board::Click::Kind::Piece: return {{"piece", piece}};
    case board::Click::Kind::Count: return {{"label", QString::number(click.count)}};
    case board::Click::Kind::Button: break;
    }
    return {{"label", record::toJson(click.label.text())}};
}

} // namespace

/// Dice and passes may have followed the last move of pieces.
std::vector<board::Site> Room::sitesOfLastMove() const
{
    constexpr int furthestBack = 8;
    std::vector<board::Site> sites;
    for (rules::Cursor before = m_cursor; sites.empty() && before.ply() > std::max(0, m_cursor.ply() - furthestBack);) {
        before.undo();
        for (const board::Transfer& step : before.steps(m_plies[before.ply()].move).transfers)
            sites.insert(sites.end(), {step.from, step.to});
        std::erase(sites, board::Site());
    }
    return sites;
}

QJsonObject Room::boardView(board::Seat seat) const
{
    const board::Position position = m_cursor.view(seat);
    QJsonArray piles;
    for (const board::Pile& pile : position.piles) {
        QJsonArray runs;
        for (const board::Pile::Run& run : pile.runs())
            runs.append(QJsonArray{run.piece.kind, run.piece.owner.number(), run.count});
        piles.append(runs);
    }
    QJsonArray counters;
    for (const board::Counter& counter : position.counters) {
        if (counter.shown)
            counters.append(QJsonObject{
                {"name", record::toJson(counter.name)}, {"seat", counter.seat.number()}, {"value", counter.value}});
    }
    QJsonArray dice;
    std::ranges::copy(position.dice, std::back_inserter(dice));
    QJsonArray moves;
    const bool mayMove = stage() == Stage::Playing && m_cursor.actors().seats.contains(seat);
    for (const rules::Move move : mayMove ? m_cursor.moves() : std::vector<rules::Move>()) {
        if (m_cursor.mover(move) != seat)
            continue;
        QJsonArray clicks;
        std::ranges::transform(m_cursor.steps(move).clicks, std::back_inserter(clicks), clickJson);
        moves.append(QJsonObject{{"move", record::toJson(m_cursor.text(move))}, {"taps", clicks}});
    }
    return {{"ply", m_cursor.ply()},
            {"take_backs", m_takeBacks},
            {"version", version()},
            {"piles", piles},
            {"counters", counters},
            {"dice", dice},
            {"last_move", indicesOf(sitesOfLastMove())},
            {"moves", moves}};
}

Reply Room::whyNot(board::Seat seat, const QJsonArray& taps) const
{
    constexpr qsizetype mostTaps = 64;
    if (const Outcome<> inPlay = checkInPlay(seat); !inPlay)
        return tl::unexpected(inPlay.error());
    if (!m_cursor.actors().seats.contains(seat))
        return refuse(Status::Bad, Message("net", "It is not your turn."));
    const board::Board& board = m_cursor.game().board();
    rules::Attempt attempt;
    for (const QJsonValue tap : taps) {
        if (const int index = tap.toInt(-1); index >= 0 && index < board.siteCount())
            attempt.to.emplace_back(index);
    }
    if (attempt.to.empty() || std::ssize(attempt.to) != taps.size() || taps.size() > mostTaps)
        return refuse(Status::Bad, Message("net", "Give the \"sites\" that were tapped, by their numbers."));
    if (attempt.to.size() > 1 && !m_cursor.view(seat)[attempt.to.front()].empty()) {
        attempt.from = attempt.to.front();
        attempt.to.erase(attempt.to.begin());
    }
    const Message why = m_cursor.whyNot(attempt);
    return QJsonObject{
        {"why",
         record::toJson(
             (why.empty() ? Message("net", "No legal move goes on with %1.").with(board[attempt.to.back()].name) : why)
                 .text())}};
}

} // namespace tafla::net
