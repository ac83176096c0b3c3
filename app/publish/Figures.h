// Turns the examples that a survey found into figures.
#pragma once

#include "publish/Diagram.h"
#include "publish/Survey.h"

namespace tafla::publish {

/// Where the piece may go, what happens then, or both.
std::vector<Figure> moveFigures(const Stage& stage, const RuleSpecimens& specimens);
/// Before and after.
Figure effectsFigure(const Stage& stage, const Example& example);
/// The board after the last move of a game, with who has won.
Figure endingFigure(const Stage& stage, const Example& last);

} // namespace tafla::publish
