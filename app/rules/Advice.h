// Finds what is wrong with a game that loads but does not play as its designer meant.
#pragma once

#include "rules/BlockGame.h"
#include "rules/file/Spec.h"

namespace tafla::rules {

void advise(const BlockGame& game, Problems& problems);

} // namespace tafla::rules
