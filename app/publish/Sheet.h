// What every sheet of a kit has: room to print in, and a foot with a ruler.
#pragma once

#include "publish/Booklet.h"

#include <QPen>

namespace tafla::publish {

/// Within the printer's margins, and above the foot.
QRectF workArea(Paper paper, bool landscape);
/// An empty sheet whose foot has a ruler and says what is on it.
Page kitSheet(Paper paper, bool landscape, const Message& subject);
/// Adds to the foot whose sheet this is.
Drawing imprint(Paper paper, bool landscape, const Message& owner);

/// For lines to cut along and to fold along, in millimetres.
QPen cuttingPen();
QPen foldingPen();

} // namespace tafla::publish
