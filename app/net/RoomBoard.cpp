// A room for a client that has no rules of its own: the pieces, the taps that make each move, and why one is refused.
#include "net/Room.h"
#include "net/Taps.h"
#include "record/Json.h"

#include <QJsonArray>

namespace tafla::net {
/// Dice and passes may have followed the last move of pieces.
std::vector<board::Site> Room::sitesOfLastMove() const
{
    constexpr int furthestBack = 8;
    std::vector<board::Site> sites;
    // A scripted match is long, and its states are too large to copy them all.
    std::optional<rules::Cursor> cursor = script() ? std::nullopt : std::optional(m_cursor);
    for (int index = m_cursor.ply() - 1; sites.empty() && index >= std::max(0, m_cursor.ply() - furthestBack);
         --index) {
        const Ply& ply = m_plies[index];
        if (cursor)
            cursor->undo();
        else if (!ply.before)
            break;
        const board::Steps steps = cursor ? cursor->steps(ply.move) : script()->steps(*ply.before, {}, ply.move);
        for (const board::Transfer& step : steps.transfers)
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
            counters.append(QJsonObject{{"name", record::toJson(Message::fromGame(counter.name).text())},
                                        {"seat", counter.seat.number()},
                                        {"value", counter.value}});
    }
    QJsonArray dice;
    std::ranges::copy(position.dice, std::back_inserter(dice));
    QJsonArray moves;
    const bool mayMove = !script() && stage() == Stage::Playing && m_cursor.actors().seats.contains(seat);
    for (const rules::Move move : mayMove ? m_cursor.moves() : std::vector<rules::Move>()) {
        if (m_cursor.mover(move) == seat)
            moves.append(moveJson(m_cursor.text(move), m_cursor.steps(move).clicks));
    }
    QJsonObject json{{"ply", m_cursor.ply()},
                     {"take_backs", m_takeBacks},
                     {"version", version()},
                     {"piles", piles},
                     {"counters", counters},
                     {"dice", dice},
                     {"last_move", indicesOf(sitesOfLastMove())},
                     {"notices", noticesView(seat)},
                     {"moves", moves}};
    if (script())
        json["panel"] = panelView(seat);
    return json;
}

Reply Room::whyNot(board::Seat seat, const QJsonArray& taps, const std::string& action) const
{
    constexpr qsizetype mostTaps = 64;
    if (const Outcome<> inPlay = checkInPlay(seat); !inPlay)
        return tl::unexpected(inPlay.error());
    // Without an action, the rules speak to the first seat that is waited for.
    const board::SeatSet awaited = m_cursor.actors().seats;
    if (script() ? action.empty() && awaited.first() != seat : !awaited.contains(seat))
        return refuse(Status::Bad, Message("net", "It is not your turn."));
    const board::Board& board = m_cursor.game().board();
    rules::Attempt attempt;
    for (const QJsonValue tap : taps) {
        if (const int index = tap.toInt(-1); index >= 0 && index < board.siteCount())
            attempt.to.emplace_back(index);
    }
    if (attempt.to.empty() || std::ssize(attempt.to) != taps.size() || taps.size() > mostTaps)
        return refuse(Status::Bad, Message("net", "Give the \"sites\" that were tapped, by their numbers."));
    if (!script() && attempt.to.size() > 1 && !m_cursor.view(seat)[attempt.to.front()].empty()) {
        attempt.from = attempt.to.front();
        attempt.to.erase(attempt.to.begin());
    }
    const Message why = script() && !action.empty() ? script()->whyNotAt(m_cursor.state(), seat, action, attempt.to)
                                                    : m_cursor.whyNot(attempt);
    return QJsonObject{
        {"why",
         record::toJson(
             (why.empty() ? Message("net", "No legal move goes on with %1.").with(board[attempt.to.back()].name) : why)
                 .text())}};
}

} // namespace tafla::net
