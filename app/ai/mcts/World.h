// A game as the tree search sees it: a position that can be played on, played out, and put back.
#pragma once

#include "ai/mcts/Allowance.h"

#include <array>
#include <memory>

namespace tafla::ai::mcts {

/// A move, in a world's own terms.
using Action = std::uint64_t;
/// By seat, from 0 for a loss to 1 for a win.
using Rewards = std::array<float, 8>;

/// What is believed of a move before it is tried, as so many games that are imagined.
struct Prior {
    float games = 1;
    float wins = 0.5F;

    void favour(float count)
    {
        games += count;
        wins += count;
    }
    void doubt(float count) { games += count; }
};

struct Candidate {
    Action action = 0;
    /// Moves with one key count as the same move, wherever in a game they are made.
    std::uint16_t key = 0;
    Prior prior; ///< For a move of chance, `games` is its weight.
    rules::Outcome outcome;
};

struct Played {
    std::uint16_t key;
    board::Seat seat;
};

struct Tuning {
    float exploration = 0;
    /// After about so many games of its own, a move's result counts as much as that of all games that had it later.
    float raveGames = 1;
    /// A position gets its moves once it has been played out so often.
    int visitsToExpand = 1;
    int keys = 1;
    /// It offers every legal move, so that what the tree proves is true of the game.
    bool complete = true;
};

/// Each thread has its own.
class World {
public:
    virtual ~World() = default;

    virtual std::unique_ptr<World> clone() const = 0;
    virtual Tuning tuning() const = 0;

    /// Back to the position that it was made from.
    virtual void restart() = 0;
    virtual void play(Action action) = 0;
    /// Replaces `candidates`, in a game that is not over. Returns who chooses among them: nobody, for chance.
    /// Once the allowance is over, it spends no more on priors.
    virtual board::Seat list(std::vector<Candidate>& candidates, const Allowance& allowance) = 0;
    /// Plays on, and appends the moves to `played`. No result if the allowance ran out first.
    virtual std::optional<Rewards> playOut(base::Random& random, const Allowance& allowance,
                                           std::vector<Played>& played) = 0;

    /// Equal for positions whose futures are the same.
    virtual std::uint64_t identity() = 0;
    /// The legal move, if there is one, that an action stands for.
    virtual std::optional<rules::Move> moveOf(const rules::Cursor& cursor, Action action) const = 0;
    /// What to play instead of fighting on in a game that is lost.
    virtual std::optional<Action> concession() const { return std::nullopt; }
};

/// A draw is worth as much as an even share of the wins.
Rewards rewardsOf(board::SeatSet winners, const rules::Traits& traits);

} // namespace tafla::ai::mcts
