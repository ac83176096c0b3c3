// Draws what is painted on a site beside its colour: a cell's token, and the sign of an edge on the rim.
#pragma once

#include "render/Shapes.h"

namespace tafla::render {

/// A cell with both a picture and a text shows the text on a token, below the picture.
bool hasToken(const board::Board& board, const board::Appearance& appearance, board::Site site);
bool hasTokens(const board::Board& board, const board::Appearance& appearance);
void drawToken(QPainter& painter, const board::Board& board, const board::Appearance& appearance, board::Site cell,
               PiecePainter& pictures);

/// An edge on the rim shows its picture or text on a sign outside the board. None for every other site.
std::optional<Spot> signOf(const board::Board& board, const board::Appearance& appearance, board::Site site);
/// With a pier to each end of its edge.
void drawSign(QPainter& painter, const board::Board& board, const board::Appearance& appearance, board::Site edge,
              PiecePainter& pictures);

} // namespace tafla::render
