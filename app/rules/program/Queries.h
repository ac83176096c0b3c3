// Questions about rules that the compiler, the checker and a game's traits all ask.
#pragma once

#include "rules/program/Program.h"

#include <set>

namespace tafla::rules {

/// The sites that a set can ever hold, as far as its fixed part says.
SiteSet fixedPartOf(const Program& program, ExprId set);

/// Every run of so many sites along one of the ways, each sorted. On a short loop a run holds a site twice.
std::set<std::vector<Site>> linesAlong(const Program& program, const std::vector<int>& ways, int length);

bool offersChoice(const std::vector<Effect>& effects);
bool changesPieces(const std::vector<Effect>& effects);

} // namespace tafla::rules
