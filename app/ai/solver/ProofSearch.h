// Answers "can this side force a win within so many plies?", depth first.
#pragma once

#include "ai/solver/Arena.h"
#include "ai/solver/Method.h"
#include "ai/solver/ProofTable.h"

#include <deque>

namespace tafla::ai::solver {

/// The answer never depends on the way to a position, so the table is sound in games with loops too.
class ProofSearch {
public:
    ProofSearch(Arena& arena, ProofTable& table, Watch& watch) : m_arena(arena), m_table(table), m_watch(watch) {}

    /// Enough of a distance to settle the question.
    Distance search(const rules::State& state, int side, int plies);

    /// How often a position was opened and then stored. Far more often than the table has entries, in a game of loops.
    std::uint64_t openings() const { return m_openings; }

private:
    struct Branch {
        rules::Move move;
        Distance known;
        std::int64_t promise = 0;
    };
    struct Level {
        rules::State state;
        std::vector<rules::Move> moves;
        std::vector<Branch> branches;
    };

    Distance open(const rules::State& state, int side, int plies, std::size_t level);
    /// Looks at each move's result without searching it. Stops early, with that move's, if one decides the question.
    std::optional<Distance> survey(const rules::State& state, int side, bool attacking, int plies, Level& level);
    Distance atEnd(const rules::State& state, int side);
    std::uint32_t& meritOf(rules::Move move, bool attacking);

    Arena& m_arena;
    ProofTable& m_table;
    Watch& m_watch;
    std::deque<Level> m_levels;
    std::array<std::uint32_t, 4096> m_merits{}; // By a hash of the move: how much it has decided.
    std::uint64_t m_openings = 0;
};

} // namespace tafla::ai::solver
