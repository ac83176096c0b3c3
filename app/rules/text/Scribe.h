// Reads and writes the moves of records, at the pace that a file of a million games needs, and sets up their positions.
#pragma once

#include "rules/Game.h"
#include "rules/Runner.h"

namespace tafla::rules {

class BlockGame;
class BlockRunner;
struct Rule;
struct SanMove;

/// It looks only at the moves that begin on the right sites, and leaves every doubtful text to Runner::parseMove.
/// Draws that must be claimed are ignored. For one thread.
class Scribe {
public:
    /// Borrows the game.
    explicit Scribe(const Game& game);

    Runner& runner() const { return *m_runner; }

    /// As Runner::parseMove.
    Result<Move> read(const State& state, const History& history, std::string_view text);
    /// As Runner::moveText.
    std::string text(const State& state, const History& history, Move move);
    /// Standard algebraic notation in a game with chess's notation, and otherwise `text`.
    std::string written(const State& state, const History& history, Move move);

    /// The pass of a seat that has no other move, if that is due.
    std::optional<Move> forcedPass(const State& state, const History& history);
    bool isForcedPass(const State& state, Move move) const;
    /// The round of turns that a FEN gives; 1 in games without one.
    int roundOf(const State& state) const;

    struct Placement {
        board::Site site;
        board::Piece piece; ///< None empties the site.
    };
    /// The state with some pieces changed and, unless it is nobody, another seat to move. All else stays.
    Result<State> edited(const State& state, std::span<const Placement> placements, board::Seat toMove);
    /// If passes have ended the game, the state in which it goes on nevertheless.
    std::optional<State> resumed(const State& state, const History& history);

private:
    BlockRunner& blockRunner() const;
    const Rule* ruleOf(const State& state, Move move) const;
    std::optional<Move> findExact(const State& state, const History& history, std::string_view wanted);
    std::optional<Move> findSan(const State& state, const History& history, std::string_view wanted);
    std::optional<SanMove> sanMoveOf(const State& state, const History& history, Move move);
    std::string originOf(const State& state, const History& history, const SanMove& move);
    bool isInCheck(State state);

    const BlockGame* m_blocks; // Null for a game that is not made of blocks.
    std::unique_ptr<Runner> m_runner;
    std::vector<Move> m_moves;
};

} // namespace tafla::rules
