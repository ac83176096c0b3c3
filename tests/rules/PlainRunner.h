// The interpreter behind the Runner interface.
#pragma once

#include "rules/BlockRunner.h"
#include "rules/plain/Interpreter.h"

namespace tafla::rules {

/// A move is its place in the interpreter's list.
class PlainRunner final : public BlockRunner {
public:
    using BlockRunner::BlockRunner;

    void list(const State& state, const History& history, std::vector<Move>& moves) override;
    int count(const State& state, const History& history) override;
    bool allows(const State& state, const History& history, Piece piece, std::span<const Site> sites) override;
    int weight(const State& state, Move move) override;
    void apply(State& state, History& history, Move move) override;
    std::vector<double> scores(const State& state) override;
    Playout playout(State& state, History& history, base::Random& random) override;
    std::uint64_t perft(const State& state, const History& history, int depth) override;

    Play describe(const State& state, const History& history, Move move) override;
    Finish finish(const State& state, const History& history) override;
    void settle(State& state) override;

private:
    Interpreter interpreter(const History& history) const
    {
        return {game().program(), game().layout(), history, claims()};
    }
    Snapshot snapshot(const State& state) const { return game().layout().unpack(game().program(), state); }
    const std::vector<Candidate>& movesOf(const State& state, const History& history);

    // Describing every move of a state would otherwise find them all again each time.
    State m_listedState;
    History m_listedHistory;
    Claims m_listedClaims = Claims::Automatic;
    std::vector<Candidate> m_listed;
};

} // namespace tafla::rules
