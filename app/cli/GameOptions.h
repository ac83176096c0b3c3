// The parameters that come with every command that names a game.
#pragma once

#include "cli/Command.h"
#include "rules/Cursor.h"

#include <filesystem>

namespace tafla::cli {

/// GAME, then a command's own parameters, then --set, --position, --moves, --seed, --threads and --json.
std::vector<Parameter> withGame(std::vector<Parameter> own, bool gameRequired = true);
Parameter setOption();
Parameter seedOption(Message help);
Parameter timeOption();

rules::Options chosenOptions(const Arguments& arguments);
/// The game, at the position after the moves.
Result<rules::Cursor> chosenPosition(const Arguments& arguments);
/// A new one each time, unless one was given.
std::uint64_t chosenSeed(const Arguments& arguments);
/// Every core, unless a number was given.
int chosenThreads(const Arguments& arguments);
std::optional<std::chrono::milliseconds> chosenTime(const Arguments& arguments);

/// Whether its extension is that of PGN or another record that other programs read. Plain text could be anything.
bool isForeignRecordName(const std::filesystem::path& path);
/// Empty unless --record has such a name.
Message recordMisuse(const Arguments& arguments);

} // namespace tafla::cli
