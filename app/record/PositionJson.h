// A game in progress as JSON, the same from the command line and from a server.
#pragma once

#include "rules/Cursor.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tafla::record {

struct NamedMove {
    std::string text;
    rules::Move move;
};

/// The legal moves, or only those of one seat, in the order that a person would list them: a2 before a10.
std::vector<NamedMove> namedMoves(const rules::Cursor& cursor, board::Seat only = {});
std::vector<std::string> moveTexts(const rules::Cursor& cursor, board::Seat only = {});

QJsonArray toJson(const std::vector<std::string>& texts);
QJsonArray toJson(board::SeatSet seats);
/// `rows` for a square board; for any other, `cells`: the owner's seat number by the name of each occupied cell.
QJsonObject boardJson(const board::Board& board, const board::Position& position);
/// What `show` prints. The board is as `viewer` may see it, but `position` and `moves` hide nothing.
QJsonObject positionJson(const rules::Cursor& cursor, board::Seat viewer = {});
/// With these as its `moves`.
QJsonObject positionJson(const rules::Cursor& cursor, board::Seat viewer, const std::vector<NamedMove>& moves);

} // namespace tafla::record
