// The world of any game, played through its rules.
#pragma once

#include "ai/mcts/MonteCarlo.h"
#include "ai/mcts/World.h"

namespace tafla::ai::mcts {

/// Its playouts learn as the search goes: moves that have done well anywhere are tried more often everywhere.
class RulesWorld : public World {
public:
    /// `seat` is the one that chooses first, where several may.
    RulesWorld(const rules::Cursor& cursor, board::Seat seat, JudgeMaker judges = {});
    RulesWorld(const RulesWorld& other);
    RulesWorld& operator=(const RulesWorld&) = delete;

    std::unique_ptr<World> clone() const override { return std::make_unique<RulesWorld>(*this); }
    Tuning tuning() const override;
    void restart() override;
    void play(Action action) override;
    board::Seat list(std::vector<Candidate>& candidates, const Allowance& allowance) override;
    std::optional<Rewards> playOut(base::Random& random, const Allowance& allowance,
                                   std::vector<Played>& played) override;
    std::uint64_t identity() override;
    std::optional<rules::Move> moveOf(const rules::Cursor& cursor, Action action) const override;

protected:
    const rules::Game& game() const { return *m_game; }
    rules::Runner& runner() const { return *m_runner; }
    const rules::State& state() const { return m_state; }
    const rules::History& history() const { return m_history; }

private:
    rules::Move chooseInPlayout(board::Seat seat, base::Random& random);
    /// The points of a seat's team less those of the best other, so that more is better.
    double leadOf(const rules::State& state, board::Seat seat) const;
    void rateByPoints(std::vector<Candidate>& candidates) const;
    void rateByJudge(std::vector<Candidate>& candidates, board::Seat seat) const;
    Rewards rewardsNow();

    rules::GamePtr m_game;
    std::unique_ptr<rules::Runner> m_runner;
    rules::Claims m_claims;
    JudgeMaker m_judges;
    Judge m_judge;
    rules::State m_root;
    std::size_t m_rootHistory;
    board::Seat m_rootSeat;
    bool m_atRoot = true;
    rules::State m_state;
    rules::History m_history;
    rules::State m_next;
    std::vector<rules::Move> m_moves;
    std::vector<double> m_leads;  // By candidate.
    std::vector<float> m_records; // By key: how the move has done lately. Empty until the first playout.
};

} // namespace tafla::ai::mcts
