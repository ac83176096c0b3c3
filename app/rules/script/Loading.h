// What the loader needs of scripts, without Lua's headers.
#pragma once

#include "rules/Scripted.h"
#include "rules/file/Spec.h"

namespace tafla::rules::script {

/// Refuses the blocks whose place a script takes, and drops the seats that do not play. Throws a Fault.
void prepareFile(Value& file, const Options& options);

/// Throws a Fault.
GamePtr makeGame(std::shared_ptr<const BlockGame> equipment, const Value& block, const std::string& fileName);

/// Plays trial games, and reports the script's errors and its breaches of the rules for scripts.
void tryOut(const ScriptedGame& game, Problems& problems);

} // namespace tafla::rules::script
