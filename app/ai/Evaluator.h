// Estimates positions with some weights, quickly.
#pragma once

#include "ai/Features.h"

namespace tafla::ai {

/// One thread's scratch memory. It borrows the features.
class Evaluator {
public:
    Evaluator(const Features& features, const Weights& weights);
    ~Evaluator();
    Evaluator(const Evaluator&) = delete;
    Evaluator& operator=(const Evaluator&) = delete;

    /// The lead of a seat's team over the best of the others, in points, within ±bestEstimate.
    /// It does not ask whether the game is over.
    Score estimate(rules::Runner& runner, const rules::State& state, board::Seat seat);
    Score estimate(const rules::Cursor& cursor, board::Seat seat)
    {
        return estimate(cursor.runner(), cursor.state(), seat);
    }

    Valuation explain(const rules::Cursor& cursor, board::Seat seat);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

/// The seats that win and lose with a seat, itself included.
board::SeatSet teamOf(const rules::Game& game, board::Seat seat);

} // namespace tafla::ai
