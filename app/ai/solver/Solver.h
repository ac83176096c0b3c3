// The exact value of a position, for games of two sides without chance.
#pragma once

#include "ai/Player.h"

#include <memory>

namespace tafla::ai::solver {

struct Progress {
    std::uint64_t positions = 0; ///< Looked at for this question.
    std::size_t memoryBytes = 0;
    int plies = 0; ///< Neither side can force a win in so many. 0 while that is not known.
};

struct Job {
    std::stop_token stop;
    /// With none, a game of lines takes as long as it needs, and any other game has Solver::usualPatience.
    std::optional<std::chrono::milliseconds> time;
    /// Called many times a second, in the solving thread.
    std::function<void(const Progress&)> progress;
    const base::Clock* clock = &base::steadyClock();
};

struct Solution {
    /// For the side to move. The winner hurries and the loser delays; a game that can go on for ever is a draw.
    Proof value;
    std::optional<rules::Move> best; ///< None if the game is over.
    std::uint64_t positions = 0;
};

struct MoveValue {
    rules::Move move;
    Proof value; ///< For the side that makes the move, which counts as the first of the plies.
};

/// Why no position of a game can be solved. Empty if some may be.
Message whyUnsolvable(const rules::Game& game);

/// Keeps what it has learnt from one question to the next. One thread at a time may use it.
/// Each call blocks, and refuses when the game is unsolvable, the memory is full, the time is up or it is stopped.
/// The search for games of lines reuses its memory, so only time or a stop ends it early.
class Solver {
public:
    static constexpr std::size_t leastMemory = std::size_t{4} << 20;
    static constexpr std::size_t usualMemory = std::size_t{512} << 20;
    static constexpr std::chrono::seconds usualPatience{60};

    /// Whether games that are won by lines get their own, far quicker, search.
    enum class Shortcuts : std::uint8_t { Allowed, None };

    explicit Solver(std::size_t memoryBytes = usualMemory, Shortcuts shortcuts = Shortcuts::Allowed);
    ~Solver();
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;

    /// The value alone, which is the quickest to find.
    Result<Proof> value(const rules::Cursor& cursor, const Job& job = {});
    Result<Solution> solve(const rules::Cursor& cursor, const Job& job = {});
    /// Every legal move, the best first.
    Result<std::vector<MoveValue>> solveMoves(const rules::Cursor& cursor, const Job& job = {});

private:
    class Methods;
    std::unique_ptr<Methods> m_methods;
};

} // namespace tafla::ai::solver
