// One node of a record as it is shown: the scene, and what the notes draw over it.
#pragma once

#include "record/Notes.h"
#include "record/Walker.h"
#include "render/Markup.h"

namespace tafla::markup {

/// Where the walker stands, as a spectator sees it, with every piece `shown` and the move that led here marked.
device::Scene sceneAt(const record::Record& record, const record::Walker& walker);

/// The node's arrows, highlights and labels, and its move's mark on the site where the move ended.
render::Markup markupAt(const record::Record& record, const record::Walker& walker);

/// Drawings on sites that the board lacks are left out.
render::Markup markupOf(const board::Board& board, std::span<const record::Drawing> drawings);

QColor colourOf(record::Drawing::Colour colour);
/// For one of the six marks that judge a move. It can be read on white, and white on it.
QColor colourOfMark(int nag);

} // namespace tafla::markup
