// What a game's endings, score and triggers tell a seat to strive for.
#pragma once

#include "rules/program/Program.h"

namespace tafla::ai {

/// A bit for each kind of piece.
using Kinds = std::uint64_t;

constexpr bool holdsKind(Kinds kinds, int kind)
{
    return (kinds >> kind & 1) != 0;
}

/// As ExprPool::admits, for a piece that is alone on its site. With a site, it answers for that one, with no mark on
/// it.
std::optional<bool> admits(const rules::ExprPool& exprs, rules::ExprId set, board::Piece piece, board::Site site = {});

/// Sites that some of a seat's pieces should reach.
struct Goal {
    enum class Prize : std::uint8_t {
        Win,       ///< The first piece there wins.
        Share,     ///< Each piece there counts.
        Promotion, ///< A piece there becomes another.
    };

    Prize prize = Prize::Win;
    Kinds kinds = 0;
    board::SiteSet sites;
};

struct Connection {
    std::vector<board::SiteSet> regions; ///< None if the seat has nothing to join.
    std::vector<int> ways;
};

/// Signs are 1 where more is better, -1 where less is, and 0 where the rules do not say.
struct Aims {
    explicit Aims(const rules::Program& program);

    std::vector<std::vector<Goal>> goals; ///< By seat, with those of endings first.
    std::vector<Connection> connections;  ///< By seat.
    Kinds royals = 0;                     ///< Those whose loss is the loss of the game.
    bool forbidsCheck = false;            ///< A law keeps them from being left attacked.
    int materialSign = 1;
    int freedomSign = 0;
    bool gathers = false;              ///< An ending counts groups.
    std::map<int, int> storedSigns;    ///< By the slot of a counter or supply: for the seat that speaks of it.
    std::vector<board::SiteSet> tills; ///< By seat: where the score counts pieces, whoever owns them.

    std::vector<std::vector<board::Site>> lines;
    int lineSign = 0;
    bool linesEndGame = false;

    std::vector<int> flankingWays; ///< Along which pieces are turned over or taken by being enclosed.
    bool flips = false;            ///< Pieces change sides.
    bool removes = false;          ///< Something other than landing on a piece takes it away.
    bool fills = false;            ///< Pieces are added to the board.
    bool extraTurns = false;

    /// The counts of moves at which an ending stops the game, or 0.
    int quietLimit = 0;
    int playedLimit = 0;
    bool repetitionDecides = false; ///< Otherwise going round in circles is as good as a draw.
};

} // namespace tafla::ai
