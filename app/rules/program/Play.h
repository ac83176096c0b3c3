// A move spelt out, for notation, clicks and explanations.
#pragma once

#include "rules/program/Program.h"

namespace tafla::rules {

/// The first action of a move, or a follow-up.
struct Part {
    const Rule* rule = nullptr;
    int kind = 0; ///< What is placed.
    Site from;
    /// The sites that a placed piece covers, each landing of a moved one, or the first site sown.
    std::vector<Site> to;
    int count = 0; ///< The pieces lifted, where that is a choice.
};

struct Play {
    enum class Kind : std::uint8_t { Move, ForcedPass, Roll, Card };

    Kind kind = Kind::Move;
    int index = 0; ///< The throw or card.
    std::vector<Part> parts;
    std::vector<Piece> choices;
};

/// Whether a move is told from others by its route, and not only by its ends. Such a move is written with x.
inline bool routeMatters(const Rule& rule)
{
    return rule.hasEffects() && (rule.hops || rule.chain);
}

/// Why a game is over.
struct Finish {
    enum class Cause : std::uint8_t { NotOver, Ending, NoMoves, LongGame, LongMove, TallPile };

    Cause cause = Cause::NotOver;
    int ending = 0;
    int seat = 0; ///< For whom the ending spoke.
};

} // namespace tafla::rules
