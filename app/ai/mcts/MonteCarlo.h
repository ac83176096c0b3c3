// A player that grows a search tree from games played out at random.
#pragma once

#include "ai/Player.h"

#include <memory>

namespace tafla::ai::mcts {

enum class Strength : std::uint8_t {
    Easy,   ///< A handful of playouts, and now and then a move that only looks good.
    Medium, ///< Some hundreds of playouts.
    Full,   ///< As many as the request's limits allow.
};

/// A seat's lead in a position, as the logarithm of its odds of winning. One thread at a time may use one.
using Judge = std::function<double(rules::Runner& runner, const rules::State& state, board::Seat seat)>;
using JudgeMaker = std::function<Judge()>;

struct Settings {
    Strength strength = Strength::Full;
    /// For the tree, which stops growing when it is full. Memory is taken only as it is needed.
    std::size_t memoryBytes = std::size_t{256} << 20;
    /// With judges, playouts are cut short and moves are tried in the order of their looks.
    /// Games of surrounding and of connection do better without, and never ask.
    JudgeMaker judges;
};

/// Whether the rules are of a kind that this search plays better than alpha-beta does.
bool suits(const rules::Game& game);

/// Plays any game, and sees the whole state: deal anew what is hidden before asking it.
/// A node of the limits is one playout, and a depth means nothing.
/// At full strength it keeps its tree from move to move.
std::unique_ptr<Player> newPlayer(const Settings& settings = {});

} // namespace tafla::ai::mcts
