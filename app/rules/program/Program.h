// A game's rules with the options filled in and every name resolved, once for each seat. Both engines run this.
#pragma once

#include "board/Polyform.h"
#include "rules/program/Expr.h"
#include "rules/program/Snapshot.h"

namespace tafla::rules {

/// A count that lifts a whole pile.
constexpr int wholePile = 1 << 30;

/// A set or a test, with the sentence for whoever does not meet it.
struct Clause {
    ExprId expr = noExpr;
    Message why;
};

struct Effect {
    enum class Kind : std::uint8_t {
        Add,
        Remove,
        Change,
        Carry,
        Push,
        Mark,
        Unmark,
        Set,
        Again,
        Miss,
        Skip,
        Reverse,
        Draw
    };
    static constexpr int unchanged = -1;
    static constexpr int theOwner = -2;

    Kind kind = Kind::Add;
    ExprId when = noExpr;
    ExprId sites = noExpr;
    ExprId value = noExpr;  ///< Where Carry leads, or what Set stores.
    ExprId count = noExpr;  ///< None for all of a pile.
    std::vector<int> kinds; ///< Several are the mover's choice.
    int owner = unchanged;  ///< An owner index. For Remove: whose supply, which may be theOwner.
    int index = 0;          ///< The way, mark, slot, seat or deck.
    bool under = false;

    bool operator==(const Effect&) const = default;
    bool changesPieces() const { return kind <= Kind::Push; }
};

/// A straight stretch of a move.
struct Leg {
    int way = 0;
    ExprId least = noExpr;
    ExprId most = noExpr;
    ExprId over = noExpr;
    ExprId to = noExpr; ///< None on the last leg, whose end the variant's `to` decides.
};

struct Touch {
    ExprId when = noExpr;
    Clause at;
};

/// A move rule narrowed to one kind of piece or one sequence of directions.
struct Variant {
    int kind = 0;          ///< What is placed.
    std::vector<Leg> legs; ///< None for a move that may go anywhere.
    int back = -1;         ///< The way opposite to the last leg's, where a rule needs it.
    std::vector<Clause> to;
    ExprId target = noExpr; ///< All of `to` in one.
    std::vector<Touch> touch;
    std::vector<Clause> before;
    std::vector<Effect> effects;
    ExprId followWhen = noExpr;
    std::vector<Clause> after;
};

enum class Action : std::uint8_t { Place, Move, Take, Sow, Pass };
enum class Landing : std::uint8_t { Capture, Stack, Swap, SendHome, ToSupply };
enum class PastEnd : std::uint8_t { NoMove, Stop, Bounce };
enum class Need : std::uint8_t { IfPossible, Always, Optional };

struct Chain {
    bool stopAnywhere = false;
    bool longest = false;
    bool effectsAtEnd = false;
    bool reverse = true;
    bool revisit = true;
    Message why;
};

struct Rule {
    Action action = Action::Pass;
    int line = 0;
    std::string label;
    Message why;
    Message must;
    int priority = 0;
    bool followsOnly = false; ///< Another move names it as its follow-up.

    ExprId from = noExpr;
    Seat owner;                 ///< Of what is placed.
    ExprId leastCount = noExpr; ///< Of the pieces lifted. None for all of a pile.
    ExprId mostCount = noExpr;
    bool hops = false;
    Landing lands = Landing::Capture;
    PastEnd pastEnd = PastEnd::NoMove;
    std::optional<Chain> chain;
    std::vector<int> followUps; ///< Rules of the same seat.
    Need need = Need::IfPossible;
    std::vector<Variant> variants;

    bool choosesCount() const { return leastCount != mostCount; }
    bool hasEffects() const { return !variants.empty() && !variants.front().effects.empty(); }
};

struct Trigger {
    ExprId when = noExpr;
    std::vector<Effect> effects;
};

enum class Verdict : std::uint8_t { Win, Loss, Draw, Score };
enum class Speaker : std::uint8_t { Mover, Next, Each };

struct Ending {
    Speaker speaker = Speaker::Mover;
    Verdict verdict = Verdict::Draw;
    bool claim = false;
    Message why;
    int line = 0;
    std::vector<ExprId> when; ///< By seat.
};

struct SeatRules {
    std::vector<Rule> rules;
    /// The move rules as `attacked` sees them: with `target` changed as if every site held a victim.
    std::vector<Rule> threats;
    std::vector<Clause> laws;
    std::vector<Trigger> triggers;
    ExprId score = noExpr;
    SeatSet team;
};

struct PieceKind {
    std::string name;
    char letter = '?';
    int line = 0;
    bool neutral = false;
    bool progress = false;
    int supplySlot = -1; ///< Seat 1's; the other seats' follow.
    SiteSet room;        ///< The sites that it can be placed on.
    board::Polyform form;
    std::vector<Site> homes; ///< By owner index: the first of its starting sites.

    bool hasForm() const { return form.size > 0; }
};

struct MarkKind {
    enum class Lasts : std::uint8_t { Forever, UntilTouched, OneMove };

    std::string name;
    Lasts lasts = Lasts::Forever;
};

struct CounterKind {
    std::string name;
    int slot = 0; ///< Seat 1's; the other seats' follow unless it is shared.
    bool shared = false;
    bool shown = true;
};

struct Card {
    std::string name;
    std::uint64_t copies = 0;                 ///< Its bits in the deck.
    std::vector<std::vector<Effect>> effects; ///< By seat.
};

struct Deck {
    std::string name;
    std::vector<Card> cards;
    std::uint64_t whole = 0;
};

/// One way for the dice to fall.
struct Throw {
    std::vector<int> faces; ///< Highest first.
    int sum = 0;
    int weight = 0;
};

enum class WhenStuck : std::uint8_t { End, Pass, Skip };

struct Notation {
    enum class Moves : std::uint8_t { Plain, Column, Chess };
    enum class Positions : std::uint8_t { Plain, Fen, Pdn };

    Moves moves = Moves::Plain;
    Positions positions = Positions::Plain;
    int castlingMark = -1;
    int enPassantMark = -1;
};

struct Program {
    board::Terrain terrain; ///< Its ways include those that the rules define.
    SiteSet all;
    bool piles = false;
    ExprPool exprs;

    std::vector<std::string> seatNames;
    std::vector<PieceKind> kinds;
    std::vector<MarkKind> marks;
    std::vector<CounterKind> counters;
    std::vector<Deck> decks;
    std::vector<int> order;
    std::vector<Throw> throws;
    WhenStuck whenStuck = WhenStuck::End;
    std::vector<SeatRules> seats;
    std::vector<Ending> endings;
    bool lowestScoreWins = false;
    Notation notation;
    Snapshot start;

    /// What any rule reads; what the rules read that hold even when claims are ignored; and what decides legality.
    unsigned reads = 0;
    unsigned readsWithoutClaims = 0;
    unsigned readsInMoves = 0;

    int seatCount() const { return static_cast<int>(seatNames.size()); }
    int siteCount() const { return terrain.siteCount(); }
    const board::Way& way(int index) const { return terrain.ways[index]; }
    const std::string& nameOf(Site site) const { return terrain[site].name; }
    bool hasScores() const { return seats.front().score != noExpr; }
    bool awaitsChance(const Turn& turn) const { return turn.deck != 0 || (!throws.empty() && turn.roll == 0); }
    /// With nobody as the owner of a neutral kind.
    Piece piece(int kind, Seat owner) const
    {
        return {static_cast<std::uint8_t>(kind), kinds[kind].neutral ? Seat() : owner};
    }
};

unsigned readsOf(const ExprPool& pool, const std::vector<Effect>& effects);
/// What is read to decide whether a variant can be played, apart from its `after`.
unsigned readsBeforeMoving(const ExprPool& pool, const Rule& rule, const Variant& variant);

/// A number as the rules use it for a count, a distance or a counter: rounded down, and kept within bounds.
inline int wholeNumber(double number)
{
    constexpr double bound = 1e9;
    return static_cast<int>(std::floor(number < -bound ? -bound : number > bound ? bound : number));
}

/// Arithmetic that always has an answer: dividing by 0 gives 0, and nothing grows to infinity.
inline double calculate(Op op, double a, double b)
{
    constexpr double bound = 1e15;
    const auto bounded = [](double number) { return number < -bound ? -bound : number > bound ? bound : number; };
    switch (op) {
    case Op::Add: return bounded(a + b);
    case Op::Subtract: return bounded(a - b);
    case Op::Multiply: return bounded(a * b);
    case Op::Divide: return b == 0 ? 0 : bounded(a / b);
    case Op::Remainder: return b == 0 ? 0 : a - b * std::floor(bounded(a / b));
    case Op::Least: return a < b ? a : b;
    case Op::Most: return a < b ? b : a;
    case Op::Equal: return a == b;
    default: return a < b;
    }
}

/// The longest slide, and the largest heap that is sown or chosen from.
constexpr int farthest = 2048;

} // namespace tafla::rules
