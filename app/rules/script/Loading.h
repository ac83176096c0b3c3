// What the loader needs of scripts, without Lua's headers.
#pragma once

#include "rules/Scripted.h"
#include "rules/Usage.h"
#include "rules/file/Spec.h"

namespace tafla::rules::script {

inline constexpr std::array<std::string_view, 11> replacedBlocks{
    "moves", "laws", "triggers", "endings", "score", "turn", "decks", "marks", "counters", "notation", "start"};

/// In the text of its file.
int firstLineOf(const Value& lua, std::string_view file);

/// Refuses the blocks whose place a script takes, and drops the seats that do not play. Throws a Fault.
void prepareFile(Value& file, const Options& options);

/// Throws a Fault.
GamePtr makeGame(std::shared_ptr<const BlockGame> equipment, const Value& block, const std::string& fileName);

/// Plays trial games, and reports the script's errors and its breaches of the rules for scripts.
void tryOut(const ScriptedGame& game, Problems& problems);

/// The actions that a seat can come upon in a playtest, and last the function that ends the game.
std::vector<Element> elementsOf(const ScriptedGame& game);
/// None for chance's moves, unlisted ones and corrections.
std::optional<std::size_t> elementOf(const ScriptedGame& game, Move move);

} // namespace tafla::rules::script
