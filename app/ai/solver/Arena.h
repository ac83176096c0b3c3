// A game as a graph of positions, with as little of the past in each as gives the right answer.
#pragma once

#include "rules/Cursor.h"

#include <optional>

namespace tafla::ai::solver {

/// Rules that read the counts of moves or of repetitions only to declare a draw.
///
/// Leaving those out can only add wins. A quickest win never repeats a position, so it stands under the whole rules if
/// it is over before a count runs out. Positions then need no past, and a game has far fewer of them.
struct DrawRules {
    static constexpr int noLimit = 1 << 30;

    int quietLimit = noLimit; ///< The least count that may draw.
    int playedLimit = noLimit;
    int repeatLimit = noLimit; ///< The fewest earlier occurrences that may draw.
    bool repeatsAskCounts = false;

    /// None if the rules read the past in any other way, or not at all.
    static std::optional<DrawRules> of(const rules::Game& game);
};

/// Sides are 0, the first seat's team, and 1.
class Arena {
public:
    enum class Past : std::uint8_t { Whole, WithoutDrawRules };
    static constexpr int noSide = -1;

    explicit Arena(rules::GamePtr game);

    bool canDropDrawRules(const rules::Cursor& cursor) const;
    /// Whether a win that was found without the draw rules is over before they could apply.
    bool beatsDrawRules(const rules::Cursor& cursor, int plies) const;
    /// The most plies that the game can still last.
    int pliesLeft(const rules::Cursor& cursor) const;

    /// Returns the cursor's state as a position of the graph.
    rules::State enter(const rules::Cursor& cursor, Past past);
    /// Keys stay comparable for as long as this is the same.
    std::uint64_t edition() const { return m_edition; }
    /// Whether positions depend on the way to them, and so must be visited depth first.
    bool followsPaths() const { return m_past == Past::Whole && m_readsHistory; }

    struct Mark {
        std::size_t size = 0;
        std::uint64_t digest = 0;
    };
    Mark mark() const { return {m_history.size(), m_digest}; }
    /// Forgets the moves that were applied since.
    void backTo(Mark mark);
    void apply(const rules::State& from, rules::Move move, rules::State& to);

    std::uint64_t key(const rules::State& state) { return m_runner->hash(state) + m_digest; }
    int sideToMove(const rules::State& state)
    {
        return m_firstTeam.contains(m_runner->actors(state).seats.first()) ? 0 : 1;
    }
    void list(const rules::State& state, std::vector<rules::Move>& moves) { m_runner->list(state, m_history, moves); }
    int count(const rules::State& state) { return m_runner->count(state, m_history); }
    /// Of a finished game.
    int winner(const rules::State& state);

private:
    rules::History positionsOneShortOfADraw(const rules::Cursor& cursor) const;
    void simplify(rules::State& state) const;

    rules::GamePtr m_game;
    std::unique_ptr<rules::Runner> m_runner;
    board::SeatSet m_firstTeam;
    std::optional<DrawRules> m_drawRules;
    bool m_isBlocks = false;
    bool m_readsHistory = true;
    Past m_past = Past::Whole;
    rules::History m_history;
    std::uint64_t m_digest = 0; // Of the history, in any order, where it belongs to a position.
    std::uint64_t m_edition = 0;
};

} // namespace tafla::ai::solver
