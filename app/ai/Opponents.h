// The opponents that people ask for by name.
#pragma once

#include "ai/Player.h"

namespace tafla::ai {

constexpr std::string_view defaultOpponent = "strong";

struct OpponentInfo {
    std::string name; ///< For commands and files.
    Message title;
    Message summary;
};

/// `random`, `easy`, `medium` and `strong`: weakest first.
std::vector<OpponentInfo> opponents();

/// One of those, or `computer` for the default. It is cheap: memory is taken only while thinking.
Result<std::unique_ptr<Player>> makeOpponent(std::string_view name);

} // namespace tafla::ai
