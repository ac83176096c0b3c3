// All that is needed to take an event up again, and the file that keeps it.
#pragma once

#include "table/event/Pin.h"

#include <filesystem>

namespace tafla::table {

constexpr int eventFormat = 1;

struct Tally {
    int games = 0;         ///< Played to their end.
    std::vector<int> wins; ///< By seat. Partners each have the win.
    int draws = 0;
    int abandoned = 0;

    bool operator==(const Tally&) const = default;
};

struct EventState {
    static constexpr std::chrono::seconds leastPatience{30};
    static constexpr std::chrono::seconds mostPatience{7200};

    std::filesystem::path table;
    std::vector<std::string> opponents; ///< By seat: a computer's name, or empty for a visitor.
    /// How long a game may lie untouched.
    std::chrono::seconds patience{120};
    bool confirmMoves = false;
    Pin pin;
    /// False once an operator has left it. Otherwise the program goes straight back to it.
    bool running = true;
    /// Of the games before the current one. That one counts by its own journal, so a crash never counts it twice.
    Tally tally;
    int game = 1; ///< The current one's number, which names its journal.

    bool operator==(const EventState&) const = default;
};

/// A refusal names the file, the line and the cause.
Result<EventState> readEvent(const std::filesystem::path& path);
/// All or nothing.
Result<> writeEvent(const EventState& state, const std::filesystem::path& path);

/// Where the event that is kept in `file` keeps a game.
std::filesystem::path journalOf(const std::filesystem::path& file, int game);
/// The first number from `least` on that has no journal there.
int unusedGameNumber(const std::filesystem::path& file, int least);

} // namespace tafla::table
