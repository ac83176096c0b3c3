// One game as a file keeps it, and playing it again under its rules.
#pragma once

#include "record/MoveTree.h"
#include "record/Occupant.h"
#include "rules/Cursor.h"

namespace tafla::record {

/// Each seat starts with `initial`, and gains `increment` with every move of its own.
struct TimeControl {
    Duration initial{};
    Duration increment{};

    bool operator==(const TimeControl&) const = default;
};

/// All that is needed to start the same match again, on a machine that has never seen the game.
struct Header {
    std::string game;  ///< The game's id.
    std::string rules; ///< The whole game file.
    rules::Options options;
    std::string position; ///< Empty for the game's usual start.
    std::uint64_t seed = 0;
    std::vector<Occupant> seats;
    std::optional<Time> started;
    std::optional<TimeControl> clock;
};

/// Something known about a game, under PGN's name for it where there is one: Event, Site, Date, Round, Result.
struct Tag {
    std::string name;
    std::string value;

    bool operator==(const Tag&) const = default;
};

struct Record {
    std::string fileName; ///< For messages.
    Header header;
    int positionLine = 1;  ///< Where the file gives the starting position.
    std::vector<Tag> tags; ///< In the file's order. The players' names are in the header's seats instead.
    rules::GamePtr loaded; ///< The header's game, if it has been loaded already.
    MoveTree tree;
    /// Where play stands, and so where the main line ends. Moves beyond it were taken back.
    /// Whoever lengthens, shortens or replaces the main line in the tree must set it.
    MoveTree::NodeId current = MoveTree::root;
    Duration spent{};                   ///< On the move that is due, when play was left off.
    board::Seat outOfTime;              ///< The seat that lost on time or by forfeit, if one did.
    std::optional<std::string> forfeit; ///< The reason, if it was not time.

    /// Goes to another node, where no time has been spent yet.
    void goTo(MoveTree::NodeId node);
    /// Empty if there is no such tag.
    std::string_view tag(std::string_view name) const;
    /// An empty value removes the tag.
    void setTag(std::string_view name, std::string value);
};

/// A record with no moves yet, whose seats are people at a screen.
Record newRecord(const rules::GamePtr& game, std::string position = {});

/// The game whose rules the record embeds.
Result<rules::GamePtr> gameOf(const Record& record);

/// Checks every move, variations included, and stops at the end of the main line: the cursor's game has the id,
/// `ply()` is the number of plies since the last set-up and `positionText()` the final position. A refusal names the
/// file, line and move.
Result<rules::Cursor> replay(const Record& record);

/// The rules' outcome at the end of the main line, unless a seat has lost on time or by forfeit: then its rivals win.
rules::Outcome outcomeOf(const Record& record, const rules::Cursor& end);
/// The sentence that goes with outcomeOf. Empty if there is none.
Message endingOf(const Record& record, const rules::Cursor& end);

/// The position before the record's first move.
Result<rules::Cursor> startOf(const Record& record);

} // namespace tafla::record
