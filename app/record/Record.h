// One game as a file keeps it, and playing it again under its rules.
#pragma once

#include "record/MoveTree.h"
#include "record/Occupant.h"
#include "rules/Cursor.h"

namespace tafla::record {

/// All that is needed to start the same match again, on a machine that has never seen the game.
struct Header {
    std::string game;  ///< The game's id.
    std::string rules; ///< The whole game file.
    rules::Options options;
    std::string position; ///< Empty for the game's usual start.
    std::uint64_t seed = 0;
    std::vector<Occupant> seats;
    std::optional<Time> started;
};

struct Record {
    std::string fileName; ///< For messages.
    Header header;
    int positionLine = 1; ///< Where the file gives the starting position.
    MoveTree tree;
    /// Where play stands, and so where the main line ends. Moves beyond it were taken back.
    MoveTree::NodeId current = MoveTree::root;
};

/// The game whose rules the record embeds.
Result<rules::GamePtr> gameOf(const Record& record);

/// Checks every move, variations included, and stops at the end of the main line: the cursor's game has the id,
/// `ply()` is the number of plies and `positionText()` the final position. A refusal names the file, line and move.
Result<rules::Cursor> replay(const Record& record);

/// The position before the record's first move.
Result<rules::Cursor> startOf(const Record& record);

} // namespace tafla::record
