// Draws a die.
#pragma once

class QPainter;
class QRectF;

namespace tafla::render {

/// Faces from 0 to 6 have pips, and others their number.
void drawDie(QPainter& painter, int face, const QRectF& box);

} // namespace tafla::render
