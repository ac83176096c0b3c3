// Draws the marks that make a site stand out.
#pragma once

#include "render/Renderer.h"

namespace tafla::render {

/// `face` is what is outlined, and `radius` the size of a piece there.
void drawHighlightMark(QPainter& painter, device::Highlight role, const QPolygonF& face, QPointF centre, double radius);

/// A target on which a piece stands, and which the usual dot would cover.
void drawTargetRing(QPainter& painter, QPointF centre, double radius);

/// A target on an edge, a corner or a cell that is full of paint. `face` is filled or, if `hollow`, only outlined.
void drawTargetPlace(QPainter& painter, const QPolygonF& face, double pitch, bool hollow);

/// A hint on a board too colourful for the usual one, and among green targets.
void drawHintStar(QPainter& painter, QPointF centre, double radius);

/// A lamp shining in a colour.
void drawGlow(QPainter& painter, QPointF centre, double radius, const QColor& colour);

} // namespace tafla::render
