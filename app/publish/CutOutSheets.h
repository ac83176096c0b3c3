// Packs all that has to be cut out onto sheets.
#pragma once

#include "publish/Booklet.h"
#include "publish/Equipment.h"

namespace tafla::publish {

/// With pieces for a board that is printed at `scale`.
Result<std::vector<Page>> cutOutSheets(const Illustrator& illustrator, const Equipment& equipment, double scale,
                                       Paper paper);

} // namespace tafla::publish
