// The questions that follow from the match alone, whatever stands on the table.
#pragma once

#include "match/Match.h"
#include "table/Question.h"

namespace tafla::table {

/// A roll must be due.
Question askForRoll(const match::Match& match);
/// Whether real dice can make chance's move. A script's chance also draws cards, which nobody may enter.
bool rollsDice(const rules::Cursor& cursor);

/// `choices` are the move that was recorded at `ply`, and then the others that it may have been. Those are offered
/// under which the later moves stay legal. Nothing, if there is none, or the move lies too far back.
std::optional<Question> offerCorrection(const match::Match& match, int ply, const std::vector<std::string>& choices);

} // namespace tafla::table
