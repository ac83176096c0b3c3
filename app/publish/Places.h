// Maps of the regions and tracks that a game's rules call by name.
#pragma once

#include "publish/Diagram.h"
#include "rules/file/Spec.h"

namespace tafla::publish {

/// Of those that `text` mentions. `file` is the game's own, checked.
std::vector<Figure> placeFigures(const rules::Game& game, const rules::Value& file, std::string_view text);

} // namespace tafla::publish
