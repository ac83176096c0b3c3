// Chooses the kernel that suits a board and this processor.
#pragma once

#include "rules/BlockRunner.h"

namespace tafla::rules::fast {

struct Code;

enum class Instructions : std::uint8_t { Best, Portable };

std::unique_ptr<BlockRunner> newRunner(const BlockGame& game, const Code& code,
                                       Instructions instructions = Instructions::Best);

} // namespace tafla::rules::fast
