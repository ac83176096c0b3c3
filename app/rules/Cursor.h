// A place in a game, with the way back to where it began.
#pragma once

#include "rules/Game.h"
#include "rules/Runner.h"

namespace tafla::rules {

/// Runner describes each call. Even const calls use scratch memory, so give another thread a copy.
class Cursor {
public:
    explicit Cursor(GamePtr game);
    Cursor(GamePtr game, State start);
    Cursor(const Cursor& other);
    Cursor(Cursor&&) noexcept = default;
    Cursor& operator=(const Cursor& other);
    Cursor& operator=(Cursor&&) noexcept = default;
    ~Cursor() = default;

    /// From a position's text, or from the game's start if that is empty, and on through some moves.
    static Result<Cursor> open(const GamePtr& game, std::string_view position, std::string_view moves = {});

    const Game& game() const { return *m_game; }
    const GamePtr& sharedGame() const { return m_game; }
    Runner& runner() const { return *m_runner; }
    const State& state() const { return m_trail[m_ply].state; }
    const History& history() const { return m_history; }
    /// Moves played since this cursor's start.
    int ply() const { return static_cast<int>(m_ply); }
    /// The move that `undo` would take back. Like any move, it is valid in the state before it.
    Move lastMove() const { return m_trail[m_ply].move; }

    Claims claims() const { return m_claims; }
    void setClaims(Claims claims);

    /// Allocates only when it goes deeper than it has been.
    void play(Move move);
    /// Moves separated by spaces. A refusal says which move it was, and leaves the earlier ones played.
    Result<> playAll(std::string_view moves);
    void undo();

    Actors actors() const { return m_runner->actors(state()); }
    void list(std::vector<Move>& moves) const { m_runner->list(state(), m_history, moves); }
    std::vector<Move> moves() const;
    board::Seat mover(Move move) const { return m_runner->mover(state(), move); }
    int weight(Move move) const { return m_runner->weight(state(), move); }
    /// A legal move drawn by weight. The game must not be over.
    Move randomMove(base::Random& random) const;

    Outcome outcome() const { return m_runner->outcome(state(), m_history); }
    Message ending() const { return m_runner->ending(state(), m_history); }
    std::vector<double> scores() const { return m_runner->scores(state()); }
    std::uint64_t hash() const { return m_runner->hash(state()); }

    board::Position view(board::Seat seat = {}) const { return m_runner->view(state(), seat); }
    std::string positionText() const { return m_runner->positionText(state()); }
    std::string text(Move move) const { return m_runner->moveText(state(), m_history, move); }
    Result<Move> parse(std::string_view text) const { return m_runner->parseMove(state(), m_history, text); }
    board::Steps steps(Move move) const { return m_runner->steps(state(), m_history, move); }
    Message whyNot(const Attempt& attempt) const { return m_runner->whyNot(state(), m_history, attempt); }

private:
    struct Stop {
        State state;
        std::size_t historySize = 0;
        Move move; // The one that led here.
    };

    GamePtr m_game;
    std::unique_ptr<Runner> m_runner;
    Claims m_claims = Claims::Automatic;
    std::vector<Stop> m_trail; // Stops beyond m_ply are kept for their memory.
    std::size_t m_ply = 0;
    History m_history;
};

} // namespace tafla::rules
