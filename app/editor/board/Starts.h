// Where pieces stand when a game begins.
#pragma once

#include "editor/Patch.h"
#include "editor/board/Survey.h"

namespace tafla::editor {

/// What the other seats get when one seat's start changes.
enum class Spread : std::uint8_t {
    Turned,   ///< The same as they see it, from their own side.
    Mirrored, ///< The same, but for the seat opposite in the same columns, as in chess.
    Shared,   ///< The very same sites.
    None,
};

/// The way of spreading that a game's starts keep to already.
Spread usualSpread(const Value& file, const Survey& survey);

/// On a board without piles, they take the place of whatever started there.
void addToStart(Patch& patch, const Survey& survey, const std::string& piece, board::Seat seat,
                const board::SiteSet& sites, Spread spread);
/// Of one kind, or of all if `piece` is empty.
void removeFromStart(Patch& patch, const Survey& survey, const std::string& piece, board::Seat seat,
                     const board::SiteSet& sites, Spread spread);

} // namespace tafla::editor
