// Sets an annotated game on pages, as a book of games would have it.
#pragma once

#include "publish/Booklet.h"
#include "publish/Story.h"

namespace tafla::publish {

/// The tags, a chart of the chances, and the moves with their marks, comments and variations. Diagrams stand at the
/// turning points, wherever somebody drew on the board, at the end, and in any long stretch without one.
Result<Booklet> typesetGame(const Story& story, Paper paper);

} // namespace tafla::publish
