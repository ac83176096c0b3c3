// The opponents that people ask for by name.
#pragma once

#include "ai/Design.h"

namespace tafla::ai {

constexpr std::string_view defaultOpponent = "strong";

struct OpponentInfo {
    std::string name; ///< For commands and files.
    Message title;
    Message summary;
};

/// `random`, `easy`, `medium` and `strong`: weakest first.
std::vector<OpponentInfo> opponents();

/// One of those, `computer` for the default, or the path of an opponent file. It is cheap: memory is taken only once
/// it thinks.
Result<std::unique_ptr<Player>> makeOpponent(std::string_view name);

std::unique_ptr<Player> makeOpponent(Design design);

/// The design behind a name that makeOpponent takes. `random` has none.
Result<Design> designOf(std::string_view name);

/// The method that Method::Automatic stands for in this game.
Method methodFor(const rules::GamePtr& game);

} // namespace tafla::ai
