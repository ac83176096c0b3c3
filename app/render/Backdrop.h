// Draws the parts of a board that never move.
#pragma once

#include "render/Renderer.h"

namespace tafla::render {

/// The sites and holes, with a rim wide enough for the labels and signs.
QRectF backdropExtent(const board::Board& board, const board::Appearance& appearance);

void drawBackdrop(QPainter& painter, const board::Board& board, const board::Appearance& appearance,
                  PiecePainter& pictures);
/// Part of the backdrop, and drawn again over pieces that fill their cells.
void drawWalls(QPainter& painter, const board::Board& board, const board::Appearance& appearance);

} // namespace tafla::render
