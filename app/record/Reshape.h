// Copies of a record's tree in the simpler shapes that other programs' formats have.
#pragma once

#include "record/Record.h"

namespace tafla::record {

/// In PGN and SGF the main line ends only where there are no more moves. So moves that were taken back at its end
/// hang from a twin of the last move instead; before the first move they are left out.
Record withClosedMainLine(Record record);

/// Every node is one move, or a set-up alone. The notes of a node with neither go to the one before it.
Record withOneStepEach(const Record& record);

} // namespace tafla::record
