// How the Go Text Protocol spells a game's seats and moves.
#pragma once

#include "rules/Game.h"

#include <optional>

namespace tafla::engines {

/// Go's vertices have no column I, and stone games on a board like Go's follow it. Hex, Reversi and Blokus programs
/// use their game's own notation, and so does every other game.
class Dialect {
public:
    explicit Dialect(const rules::Game& game);

    /// b and w for two seats, and numbers for more. Nobody is `chance`.
    std::string colour(board::Seat seat) const;
    /// Reads those, and also black, white and the seats' own names.
    std::optional<board::Seat> seat(std::string_view colour) const;

    std::string toWire(std::string_view move) const;
    std::string fromWire(std::string_view move) const;

private:
    std::vector<std::string> m_seatNames;
    bool m_skipsI = false;
};

/// Null if the game has no such option.
const rules::Option* findOption(const rules::Game& game, std::string_view name);

/// What `set_game` may call a game, the usual name first.
std::vector<std::string> gtpNames(const rules::Game& game);

} // namespace tafla::engines
