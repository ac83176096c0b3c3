// Facts about a game in progress, as several commands put them: in words, or as JSON.
#pragma once

#include "cli/BoardText.h"
#include "record/PositionJson.h"
#include "record/Record.h"
#include "rules/Cursor.h"

namespace tafla::cli {

using record::boardJson;
using record::moveTexts;
using record::toJson;

BoardText boardTextOf(const rules::Game& game);
std::string seatName(const rules::Game& game, board::Seat seat);
std::vector<std::string> siteNames(const board::Board& board, const std::vector<board::Site>& sites);

/// Whose turn it is; or why the game ended, and who won. Then the scores, if the game has them.
std::string standing(const rules::Cursor& cursor);
/// The same at the end of a record, which may have been lost on time or by forfeit.
std::string standing(const record::Record& record, const rules::Cursor& end);

} // namespace tafla::cli
