// Questions about rules that the compiler, the checker and a game's traits all ask.
#pragma once

#include "rules/program/Program.h"

namespace tafla::rules {

/// The sites that a set can ever hold, as far as its fixed part says.
SiteSet fixedPartOf(const Program& program, ExprId set);

bool offersChoice(const std::vector<Effect>& effects);
bool changesPieces(const std::vector<Effect>& effects);

} // namespace tafla::rules
