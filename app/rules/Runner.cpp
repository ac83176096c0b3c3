#include "rules/Runner.h"

namespace tafla::rules {

Move drawByWeight(Runner& runner, const State& state, std::span<const Move> moves, base::Random& random)
{
    if (!runner.actors(state).chance)
        return moves[random.below(static_cast<std::uint32_t>(moves.size()))];
    int total = 0;
    for (const Move move : moves)
        total += runner.weight(state, move);
    int ticket = static_cast<int>(random.below(total));
    for (const Move move : moves) {
        ticket -= runner.weight(state, move);
        if (ticket < 0)
            return move;
    }
    return moves.back();
}

} // namespace tafla::rules
