// Any opponent by its name: one of Tafla's own, an opponent file, or an outside engine.
#pragma once

#include "ai/Player.h"

namespace tafla::engines {

constexpr std::chrono::milliseconds usualPatience{10'000};

/// As ai::makeOpponent, and also `uci:COMMAND` and `gtp:COMMAND`. Give it only what the user has chosen.
///
/// An engine is started when it is first asked for a move, and ends with its player. It has `patience` to start, and
/// `patience` beyond its time to move. One that stalls, crashes, floods or breaks the rules is ended, and `choose`
/// refuses with the reason; the next call starts it again.
Result<std::unique_ptr<ai::Player>> makePlayer(std::string_view opponent,
                                               std::chrono::milliseconds patience = usualPatience);

/// The refusal of an engine that gives up its game.
Message resignation();

} // namespace tafla::engines
