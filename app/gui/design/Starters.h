// Ready-made rules to begin from, so that whatever is added to a game already works.
#pragma once

#include "editor/Patch.h"
#include "rules/Game.h"

namespace tafla::gui::design {

/// In both texts, $piece is the game's first piece, $route a way through all cells, $first where that begins,
/// and $pair its first two cells.
struct Starter {
    std::string_view block;
    Message title;
    std::string_view value = {}; ///< In TOML. Empty for the field's example.
    std::string_view needs = {}; ///< Lines of TOML, each added to the file unless it has that value already.
};

/// At least one.
std::vector<Starter> startersFor(const rules::Field& field);

/// Adds to the list or table of names at `path`, or sets the block there. Gives the path of what is new.
editor::Path addStarter(editor::Patch& patch, const editor::Path& path, const rules::Field& field,
                        const Starter& starter, const rules::Game* game);

/// One value for a field that is sound in most games.
rules::Value exampleFor(const rules::Field& field, const rules::Value& file);

/// The names in the file that a field of the type Name may hold.
std::vector<std::string> namesFor(const rules::Field& field, const rules::Value& file);

/// `stem`, or else with the first number that makes it a name which nothing in the file has.
std::string freshName(const rules::Value& file, const editor::Path& table, const std::string& stem);

} // namespace tafla::gui::design
