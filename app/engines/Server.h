// Tafla as an engine for other programs, in UCI or GTP.
#pragma once

#include "ai/Player.h"

namespace tafla::engines {

struct Service {
    rules::Cursor start; ///< What `startpos` and `clear_board` mean.
    std::string opponent;
    ai::Limits limits; ///< For a move that is asked for with none.
    std::uint64_t seed = 0;
    int threads = 1;
    std::string version;
    /// Writes one line, or in GTP one reply. Calls come from any thread, but one at a time.
    std::function<void(std::string_view)> say;
    /// The board as text.
    std::function<std::string(const rules::Cursor&)> draw;
};

class Server {
public:
    virtual ~Server() = default;

    /// False once it has been told to quit.
    virtual bool hear(std::string_view line) = 0;
    /// No more will be said. A search with an end is left to reach it.
    virtual void finish() {}
};

/// Speaks whichever protocol the first command is in. Refuses an unknown opponent.
Result<std::unique_ptr<Server>> makeServer(Service service);

// The rest is for the two protocols' own files.

std::unique_ptr<Server> uciServer(Service service);
std::unique_ptr<Server> gtpServer(Service service);

/// Each is no limit if it is 0 or less.
ai::Limits limitsOf(std::int64_t milliseconds, std::int64_t depth, std::int64_t nodes);
/// Each request gets a seed of its own, so that games differ.
ai::Request requestFor(Service& service, const ai::Limits& limits, board::Seat seat = {});

/// The same game with one option changed, at its usual start.
Result<rules::Cursor> withOption(const rules::Game& game, const std::string& name, const std::string& value);

/// The time for one move, from what is left on a clock. `moves` is how many that has to last for, or 0 for all.
std::chrono::milliseconds timeForMove(std::chrono::milliseconds left, std::chrono::milliseconds increment,
                                      std::int64_t moves, std::chrono::milliseconds overhead);

} // namespace tafla::engines
