// Where one piece can go and what it can capture, by the game's own rules.
#pragma once

#include "board/Position.h"
#include "board/SiteSet.h"
#include "rules/Game.h"
#include "rules/file/Spec.h"

namespace tafla::editor {

struct Reach {
    std::vector<board::Pile> piles; ///< By site: the piece and the enemies around it.
    board::SiteSet moves;
    board::SiteSet captures; ///< Where an enemy is captured, or would be if one stood there.
};

/// The place among a sketch's rules of one of its file's moves, of which it may have left out some. Past their end for
/// one that it has left out.
std::size_t ruleOf(const rules::Game& sketch, const rules::Value& file, std::size_t move);

/// Tries a lone piece with any throw of the dice, leaving out what needs a whole game: endings, laws, priorities and
/// tests of the position. With `onlyRule`, just that one of the game's moves is tried.
Reach reachOf(const rules::Game& game, board::Piece piece, board::Site from, const board::SiteSet& enemies = {},
              std::optional<std::size_t> onlyRule = {});

} // namespace tafla::editor
