// A computer opponent, for any game.
#pragma once

#include "base/Clock.h"
#include "rules/Cursor.h"

#include <functional>
#include <optional>
#include <stop_token>

namespace tafla::ai {

/// Thinking ends at the first limit reached. With none at all, a player takes its usual time: a second at most,
/// unless its design sets limits. However tight they are, a searching player takes a win in one.
struct Limits {
    std::optional<std::chrono::milliseconds> time;
    std::optional<int> depth; ///< In plies.
    std::optional<std::uint64_t> nodes;

    bool operator==(const Limits&) const = default;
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
    /// How the seat stands after it, from -1 (lost) to 1 (won): the chance of winning less that of losing.
    double value = 0;
    std::optional<Proof> proof;
    int depth = 0; ///< The plies searched in full.
    std::uint64_t nodes = 0;
    /// The play that is expected: `move`, then the replies, each legal after the one before. It may be empty.
    std::vector<rules::Move> line;

    /// The seat's chance of winning, with a draw counted as half.
    double winningChance() const { return (1 + value) / 2; }
};

struct Request {
    Limits limits;
    /// With one thread and no time limit, a new player gives the same answers to the same seeds, positions and limits.
    std::uint64_t seed = 0;
    /// Ends the thinking at once. The answer is still a legal move.
    std::stop_token stop;
    /// Who is asking, where several seats may move. Otherwise the first that may.
    board::Seat seat;
    /// Told the best answer so far, now and then, in the thinking thread.
    std::function<void(const Answer&)> progress;
    const base::Clock* clock = &base::steadyClock();
    /// How many think at once; 0 for one on each core.
    int threads = 1;
};

/// One thread at a time may use a player.
class Player {
public:
    virtual ~Player() = default;

    /// Blocks while it thinks, so the cursor must be this thread's own. Where chance is to move, it draws by weight.
    /// Refuses a finished game, and a seat that has no move.
    virtual Result<Answer> choose(const rules::Cursor& cursor, const Request& request) = 0;

    /// Whether it can play this game at all, so that a refusal comes before the match and not in the middle of it.
    virtual Result<> accepts(const rules::GamePtr& /*game*/) { return {}; }

    /// Forgets what it has kept from earlier moves, and is as good as new.
    virtual void newGame() {}
};

} // namespace tafla::ai
