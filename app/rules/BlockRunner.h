// What both engines share: views, notation and explanations, none of which needs to be fast.
#pragma once

#include "rules/BlockGame.h"
#include "rules/Runner.h"
#include "rules/program/Play.h"

namespace tafla::rules {

class BlockRunner : public Runner {
public:
    explicit BlockRunner(const BlockGame& game) : m_game(game) {}

    virtual Play describe(const State& state, const History& history, Move move) = 0;
    virtual Finish finish(const State& state, const History& history) = 0;
    /// As list, but it may leave out any move that does not take a piece of that kind to that site.
    virtual void listSteps(const State& state, const History& history, int /*kind*/, board::Site /*to*/,
                           std::vector<Move>& moves)
    {
        list(state, history, moves);
    }
    /// Passes over seats that are skipped for want of a move.
    virtual void settle(State& state) = 0;

    void setClaims(Claims claims) override { m_claims = claims; }
    Actors actors(const State& state) final;
    board::Seat mover(const State& state, Move move) final;
    Outcome outcome(const State& state, const History& history) final;
    Message ending(const State& state, const History& history) final;
    std::uint64_t hash(const State& state) final;

    board::Position view(const State& state, board::Seat seat) final;
    void tops(const State& state, std::span<board::Piece> bySite) final;
    /// Blocks hide nothing: a deck is shuffled only as it is drawn from.
    void sample(State& /*state*/, board::Seat /*seat*/, base::Random& /*random*/) final {}
    Result<State> compose(const board::Position& position) final;

    std::string moveText(const State& state, const History& history, Move move) final;
    std::vector<std::string> splitMoves(std::string_view text) final;
    Result<Move> parseMove(const State& state, const History& history, std::string_view text) final;
    std::string positionText(const State& state) final;
    Result<State> parsePosition(std::string_view text) final;

    board::Steps steps(const State& state, const History& history, Move move) final;
    Message whyNot(const State& state, const History& history, const Attempt& attempt) final;

protected:
    const BlockGame& game() const { return m_game; }
    Claims claims() const { return m_claims; }
    Outcome outcomeOf(const State& state, Finish finish);
    /// Of a throw or a card, by its index.
    int weightOf(const State& state, int index) const;

private:
    Snapshot unpack(const State& state) const { return m_game.layout().unpack(m_game.program(), state); }
    Result<State> finishState(const Snapshot& snapshot);
    std::vector<Play> describeAll(const State& state, const History& history, const std::vector<Move>& moves);

    const BlockGame& m_game;
    Claims m_claims = Claims::Automatic;
};

/// Says which limit stopped a game.
Message limitSentence(Finish::Cause cause);

} // namespace tafla::rules
