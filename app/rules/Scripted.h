// What a game with a script offers beyond Game and Runner. docs/scripts.md is the script's side of it.
#pragma once

#include "rules/Cursor.h"

#include <optional>

namespace tafla::rules {

class BlockGame;

/// So many cards of one kind of piece.
struct Cards {
    int kind = 0;
    int count = 0;

    bool operator==(const Cards&) const = default;
};

/// Something that a seat does, such as building a road: one button, with all the moves behind it.
struct SeatAction {
    struct Choice {
        Move move;
        std::string text;
        /// Those that follow the action's own button. Click n answers `questions[n]`.
        std::vector<board::Click> clicks;
    };

    /// One row of a form: how many of each kind.
    struct Bundle {
        Message question;
        std::vector<Cards> most;
        std::optional<int> total; ///< What the counts must add up to.
    };

    std::string name;
    Message label;
    Message help;
    std::vector<Cards> cost;
    Message whyNot; ///< The rule that forbids it now. Empty if it can be done.

    std::vector<Message> questions;
    std::vector<Choice> choices; ///< Empty for a form.

    /// An action that takes cards is filled in rather than picked. Its move is `formText(head, …)`.
    std::vector<Bundle> form;
    std::string head;
};

/// All that one seat is told about what it can do now.
struct Panel {
    Message prompt;
    std::vector<Message> notes; ///< Such as an open offer, and who has answered it.
    std::vector<SeatAction> actions;
};

/// A part of the rules in the designer's own words.
struct Chapter {
    Message title;
    Message text; ///< An empty line ends a paragraph.
};

class ScriptedGame : public Game {
public:
    /// The board and pieces alone, with no moves.
    virtual const BlockGame& equipment() const = 0;
    virtual const std::vector<Chapter>& chapters() const = 0;
    /// The option that Shuffle sets at random, from 1 to its most. Null if there is none.
    virtual const Option* shuffleOption() const = 0;
    /// The site off the board that holds a seat's cards.
    virtual board::Site handOf(board::Seat seat) const = 0;
    /// As `head/2wood+1ore/none`.
    virtual std::string formText(std::string_view head, std::span<const std::vector<Cards>> bundles) const = 0;
};

/// `actors` are the seats that play waits for, and `list` gives their moves. `parseMove` accepts three more sorts:
/// moves out of turn, moves that the script leaves unlisted, and a host's correction, whose mover is nobody.
/// So whether a seat may make a move is `mover(move) == seat`, never whether it is an actor or the move is listed.
///
/// `sample` gives a state with the same view, panel and moves for that seat, and nothing of what it cannot see.
/// `positionText`, `moveText` and `list` tell everything. `scores` and `steps` tell only what is public.
class ScriptedRunner : public Runner {
public:
    /// Nobody gets a spectator's: a prompt and notes.
    virtual Panel panel(const State& state, board::Seat seat) = 0;
    /// What a seat is told about a move that is made in this state: rolls, gains and thefts.
    virtual std::vector<Message> notices(const State& state, Move move, board::Seat seat) = 0;
    /// The move's text, with `?` for what the seat may not see.
    virtual std::string textFor(const State& state, Move move, board::Seat seat) = 0;
    /// The sentence of the rule that forbids an action at these sites. Empty if a move begins so.
    virtual Message whyNotAt(const State& state, board::Seat seat, std::string_view action,
                             std::span<const board::Site> sites) = 0;

    /// What the script's own opponent would do, if it has one. Give it a sampled state, so that it cannot cheat.
    virtual std::optional<Move> advice(const State& state, board::Seat seat, base::Random& random) = 0;
    /// A seat's chance of winning, if the script can tell.
    virtual std::optional<double> chances(const State& state, board::Seat seat) = 0;

    /// The script's error, with its line, in a state that it cannot go on from. Such a state counts as a drawn game.
    virtual Message fault(const State& state) = 0;
    /// Every value in a state under its path, such as `hand.2.wood`. The move `set/hand.2.wood/3` corrects one.
    virtual std::vector<std::pair<std::string, std::string>> values(const State& state) = 0;
};

/// Null for a game of blocks.
inline const ScriptedGame* scripted(const Game& game)
{
    return dynamic_cast<const ScriptedGame*>(&game);
}

inline ScriptedRunner* scripted(Runner& runner)
{
    return dynamic_cast<ScriptedRunner*>(&runner);
}

/// A game of blocks itself, or a scripted game's equipment.
const BlockGame& blocksOf(const Game& game);

/// Refuses a move at which a script would fail, so that a match never reaches a fault. `parseMove` does this too.
Result<> vet(const Cursor& cursor, Move move);

} // namespace tafla::rules
