// A computer opponent, for any game.
#pragma once

#include "base/Clock.h"
#include "rules/Cursor.h"

#include <functional>
#include <optional>
#include <stop_token>

namespace tafla::ai {

/// Thinking ends at the first limit reached. With none at all, a player takes its usual time, a second at most.
/// However tight they are, a searching player first makes sure of a win in one and of a loss in two.
struct Limits {
    std::optional<std::chrono::milliseconds> time;
    std::optional<int> depth; ///< In plies.
    std::optional<std::uint64_t> nodes;
};

/// An end of the game that nobody can prevent, for the seat that asked.
struct Proof {
    enum class Kind : std::uint8_t { Win, Draw, Loss };

    Kind kind = Kind::Draw;
    int plies = 0; ///< To the end of a win or a loss.

    bool operator==(const Proof&) const = default;
};

struct Answer {
    rules::Move move;
    /// How the seat stands after it, from -1 (lost) to 1 (won).
    double value = 0;
    std::optional<Proof> proof;
    int depth = 0; ///< The plies searched in full.
    std::uint64_t nodes = 0;
};

struct Request {
    Limits limits;
    /// Without a time limit, the same seed, position and limits give the same answer.
    std::uint64_t seed = 0;
    /// Ends the thinking at once. The answer is still a legal move.
    std::stop_token stop;
    /// Who is asking, where several seats may move. Otherwise the first that may.
    board::Seat seat;
    /// Told the best answer so far, now and then, in the thinking thread.
    std::function<void(const Answer&)> progress;
    const base::Clock* clock = &base::steadyClock();
};

/// One thread at a time may use a player.
class Player {
public:
    virtual ~Player() = default;

    /// Blocks while it thinks, so the cursor must be this thread's own. Where chance is to move, it draws by weight.
    /// Refuses a finished game, and a seat that has no move.
    virtual Result<Answer> choose(const rules::Cursor& cursor, const Request& request) = 0;
};

} // namespace tafla::ai
