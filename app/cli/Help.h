// Help pages, made from the commands' declarations.
#pragma once

#include "cli/Command.h"

#include <span>

namespace tafla::cli {

constexpr std::string_view programName = "tafla-cli";

std::string overview(std::span<const Command> commands);
std::string helpFor(const Command& command);

} // namespace tafla::cli
