// Facts about a game in progress, as several commands put them: in words, or as JSON.
#pragma once

#include "cli/BoardText.h"
#include "record/Record.h"
#include "rules/Cursor.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tafla::cli {

BoardText boardTextOf(const rules::Game& game);
std::string seatName(const rules::Game& game, board::Seat seat);
std::vector<std::string> siteNames(const board::Board& board, const std::vector<board::Site>& sites);

/// The legal moves, in the order that a person would list them: a2 before a10.
std::vector<std::string> moveTexts(const rules::Cursor& cursor);
/// Whose turn it is; or why the game ended, and who won. Then the scores, if the game has them.
std::string standing(const rules::Cursor& cursor);
/// The same at the end of a record, which may have been lost on time.
std::string standing(const record::Record& record, const rules::Cursor& end);

QJsonArray toJson(const std::vector<std::string>& texts);
QJsonArray toJson(board::SeatSet seats);
/// `rows` for a square board; for any other, `cells`: the owner's seat number by the name of each occupied cell.
QJsonObject boardJson(const board::Board& board, const board::Position& position);

} // namespace tafla::cli
