// The rules at work on states. Most callers want a Cursor, which keeps the state and history for them.
#pragma once

#include "base/Random.h"
#include "base/Result.h"
#include "board/Position.h"
#include "board/Steps.h"
#include "rules/Move.h"
#include "rules/State.h"

#include <span>

namespace tafla::rules {

/// Who decides the next move: some seats, or chance.
struct Actors {
    board::SeatSet seats;
    bool chance = false;
};

struct Outcome {
    bool over = false;
    board::SeatSet winners; ///< Empty for a draw.
};

/// What somebody tried to do, legal or not.
struct Attempt {
    board::Site from;            ///< Where a piece was picked up; no site for a new piece.
    std::vector<board::Site> to; ///< The sites that a new piece covers, or those where a moved one touched down.
};

/// What a record may ignore: draws by repetition, move count or dead material, which players have to claim.
enum class Claims : std::uint8_t { Automatic, Ignored };

struct Playout {
    Outcome outcome;
    int plies = 0;
};

/// One thread's scratch memory for one game. The calls are coarse, so that being virtual costs nothing.
class Runner {
public:
    virtual ~Runner() = default;

    /// Automatic at first.
    virtual void setClaims(Claims claims) = 0;

    /// Whose turn it is, or would be if the game were not over.
    virtual Actors actors(const State& state) = 0;
    /// Replaces `moves` with the legal moves, in no promised order. There are none exactly when the game is over.
    virtual void list(const State& state, const History& history, std::vector<Move>& moves) = 0;
    virtual int count(const State& state, const History& history) = 0;
    /// Whether a legal move begins by laying a piece on these sites of the board. Quicker than listing the moves.
    virtual bool allows(const State& state, const History& history, board::Piece piece,
                        std::span<const board::Site> sites) = 0;
    /// Who makes a legal move: nobody, for chance.
    virtual board::Seat mover(const State& state, Move move) = 0;
    /// How likely chance is to choose a move, relative to its others.
    virtual int weight(const State& state, Move move) = 0;
    virtual void apply(State& state, History& history, Move move) = 0;

    virtual Outcome outcome(const State& state, const History& history) = 0;
    /// Why a finished game ended, in the rule's own words. Empty if it has none.
    virtual Message ending(const State& state, const History& history) = 0;
    /// By seat. Empty in a game without scores.
    virtual std::vector<double> scores(const State& state) = 0;
    /// Equal for equal states.
    virtual std::uint64_t hash(const State& state) = 0;

    /// Plays uniformly random moves to the end of the game.
    virtual Playout playout(State& state, History& history, base::Random& random) = 0;
    /// The number of move sequences of a length, with claims ignored.
    virtual std::uint64_t perft(const State& state, const History& history, int depth) = 0;

    /// What a seat may see. Nobody sees what a spectator may.
    virtual board::Position view(const State& state, board::Seat seat) = 0;
    /// The top piece of every site, hidden or not: a quick view for evaluation.
    virtual void tops(const State& state, std::span<board::Piece> bySite) = 0;
    /// Deals anew all that a seat cannot see, so that a search does not cheat.
    virtual void sample(State& state, board::Seat seat, base::Random& random) = 0;
    /// The state with these pieces, counters and seat to move, reachable or not.
    virtual Result<State> compose(const board::Position& position) = 0;

    virtual std::string moveText(const State& state, const History& history, Move move) = 0;
    /// The moves in a text of several. Spaces separate them, and some notations need nothing between them.
    virtual std::vector<std::string> splitMoves(std::string_view text) = 0;
    /// A refusal quotes the text and gives the rule's own sentence.
    virtual Result<Move> parseMove(const State& state, const History& history, std::string_view text) = 0;
    virtual std::string positionText(const State& state) = 0;
    virtual Result<State> parsePosition(std::string_view text) = 0;

    virtual board::Steps steps(const State& state, const History& history, Move move) = 0;
    /// The sentence of the rule that an attempt breaks. Empty if it is a legal move, or the start of one.
    virtual Message whyNot(const State& state, const History& history, const Attempt& attempt) = 0;
};

/// One of a state's legal moves, each as likely as its weight says.
Move drawByWeight(Runner& runner, const State& state, std::span<const Move> moves, base::Random& random);

} // namespace tafla::rules
