// Man pages and shell completion, made from the commands' own declarations so that they cannot go stale.
#pragma once

#include "cli/Command.h"

#include <span>

namespace tafla::manual {

using Commands = std::span<const cli::Command>;

/// tafla-cli(1), in roff. `date` is as 2025-03-01.
std::string manPage(Commands commands, std::string_view version, std::string_view date);
/// `games` are the bundled ids.
std::string bashCompletion(Commands commands, const std::vector<std::string>& games);

} // namespace tafla::manual
