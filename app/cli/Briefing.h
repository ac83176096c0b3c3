// What a scripted game tells the person who is to type: their hand, and what they can do.
#pragma once

#include "rules/Cursor.h"

#include <QJsonObject>

namespace tafla::cli {

/// Several lines, the last without its end.
std::string briefingText(const rules::Cursor& cursor, board::Seat seat);
QJsonObject briefingJson(const rules::Cursor& cursor, board::Seat seat);

/// A seat's own moves, and for an action that takes cards, how one is written. Another's could tell of their hand.
std::vector<std::string> ownMoveTexts(const rules::Cursor& cursor, board::Seat seat);

} // namespace tafla::cli
