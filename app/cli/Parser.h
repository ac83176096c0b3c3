// From the words of a command line to a command and its arguments.
#pragma once

#include "cli/Command.h"

#include <span>

namespace tafla::cli {

/// The command that the first words name. A refusal suggests the nearest.
Result<const Command*> findCommand(std::span<const Command> commands, std::span<const std::string> words);

/// `words` begin with the command's name. A refusal is wrong usage.
Result<Arguments> parseArguments(const Command& command, std::span<const std::string> words);

} // namespace tafla::cli
