// Tries single moves of a game and reports what they did, for illustrations.
#pragma once

#include "rules/BlockRunner.h"

#include <optional>

namespace tafla::publish {

/// A legal move, with the state in which it is made.
struct Example {
    rules::State state;
    rules::History history;
    rules::Move move;
};

struct PlayedMove {
    rules::Play play;
    board::Position before;
    board::Position after;
    board::SiteSet changed;
    /// The changed sites that the first action alone does not explain: captures, flips and the like.
    board::SiteSet sideEffects;
};

class Stage {
public:
    /// Borrows the game.
    explicit Stage(const rules::BlockGame& game);

    const rules::BlockGame& game() const { return m_game; }
    const rules::Program& program() const { return m_game.program(); }
    rules::BlockRunner& runner() const { return static_cast<rules::BlockRunner&>(*m_runner); }

    /// Where a part's rule stands among the game file's moves.
    int ruleIndex(const rules::Part& part, board::Seat mover) const;
    PlayedMove play(const Example& example) const;
    /// All the sites on which the example's first action could end instead, by the same rule and with the same piece.
    board::SiteSet targets(const Example& example) const;
    /// The sites that an expression gives, with a piece lifted from `from`.
    board::SiteSet sitesOf(rules::ExprId expression, const rules::State& state, board::Site from = {}) const;
    bool holds(rules::ExprId expression, const rules::State& state) const;

    /// The same move with the same effects, on a board cleared of every piece that has nothing to do with it.
    Example uncluttered(Example example) const;

private:
    std::optional<rules::Move> findMove(const rules::State& state, const rules::Play& play) const;

    const rules::BlockGame& m_game;
    std::unique_ptr<rules::Runner> m_runner;
};

} // namespace tafla::publish
