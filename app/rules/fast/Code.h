// A Program compiled for bitboards: tables and plans that the kernels run. Nothing here knows a game, only patterns.
#pragma once

#include "rules/program/Layout.h"

#include <deque>

namespace tafla::rules::fast {

/// The word offset of a plane in a runner's memory: part of the state, of the move being made, or a constant.
using Register = std::uint32_t;
/// A plane for each site.
using SiteTable = std::vector<std::uint64_t>;

constexpr int noSite = -1;

struct WayCode {
    /// All the steps that change a site's index by the same amount.
    struct Shift {
        Register sources;
        int by;
    };

    std::vector<std::int16_t> next;
    std::vector<std::int16_t> previous; ///< Meaningful only if `injective`.
    std::vector<Shift> shifts;          ///< None if the way is too irregular, and is walked site by site.
    bool byShifts = false;
    bool injective = true;
    int trend = 0;                       ///< 1 if every step raises the index, -1 if every step lowers it.
    Register sources = 0;                ///< The sites that have a next one.
    std::vector<std::int16_t> crossing;  ///< By site: the edge crossed. Empty if no piece can cut this way.
    std::vector<std::int16_t> cutsShort; ///< By edge: the site whose step crosses it.
};

/// The sites that a slide in one direction can reach on an empty board, by origin.
struct Ray {
    const std::uint64_t* table;
    bool rising;
};

struct Node;

/// A set, as `(a | orA) & b & c & ~without`, and then further factors only while something is left.
/// Most sets in rules are such a product of planes, and are computed with no dispatch at all.
struct Term {
    struct Factor {
        const Node* node;
        bool negated;
    };

    Register a = 0;
    Register orA = 0;
    Register b = 0;
    Register c = 0;
    Register without = 0;
    bool simple = true;
    std::vector<Factor> factors;
};

/// Something quick that a test needs in order to hold. Most tests fail there, without being entered.
struct Gate {
    std::uint64_t countMask = 0; ///< Of the state's first word, which must then be at least `leastCount`.
    std::uint64_t leastCount = 0;
    const Node* set = nullptr; ///< A simple term, which must have sites or, if `wantsNone`, have none.
    bool wantsNone = false;
    bool decides = false; ///< The test asks nothing more.
};

/// An expression. Sets are read through `term`; `op` matters for a factor, a number or a test.
struct Node {
    Op op = Op::Constant;
    int index = 0;
    double number = 0;
    Term term;
    Gate gate;
    Register plane = 0; ///< For a set that is a single plane.
    bool isPlane = false;
    bool flanking = false; ///< A Flanked node turned round: the origins that would flank something.
    std::vector<const Node*> arguments;
    std::vector<const WayCode*> ways;
    /// The union of `ways` by site, where shifting would cost more. It points backwards for NextTo.
    const std::uint64_t* neighbours = nullptr;
    std::vector<Ray> rays; ///< Instead of `ways`, for Reach and Flanked from single sites along straight ones.
    std::array<std::uint64_t, neutralOwner + 1> kindsByOwner{}; ///< Which pieces Holds and Pieces count.
};

struct EffectCode {
    const Effect* source;
    const Node* when;
    const Node* sites;
    const Node* value;
    const Node* count;
};

struct LegCode {
    const WayCode* way;
    const Node* least;
    const Node* most;
    const Node* over;
    const Node* to;
};

struct RuleCode;

struct VariantCode {
    const RuleCode* rule = nullptr;
    int kind = 0;
    std::vector<LegCode> legs;
    const WayCode* back = nullptr;
    const Node* target = nullptr;
    std::vector<std::pair<const Node*, const Node*>> touch; ///< When, and where.
    std::vector<const Node*> before;
    std::vector<EffectCode> effects;
    const Node* followWhen = nullptr;
    std::vector<const Node*> after;
    /// As a follow-up, each of its placements is a whole legal move, so they can be counted without being made.
    bool countable = false;
};

struct RuleCode {
    const Rule* source = nullptr;
    const Node* from = nullptr;
    const Node* leastCount = nullptr;
    const Node* mostCount = nullptr;
    std::vector<VariantCode> variants;
    std::vector<const RuleCode*> followUps; ///< Highest priority first.
    std::uint64_t identity = 0;             ///< A hash of its action and label.
};

/// All the moves of one or two steps that change a site's index by the same amounts.
struct Stride {
    Register sources;
    int first; ///< To the site after one step.
    int whole;
};

/// One way of producing first parts of moves.
struct Opening {
    enum class Method : std::uint8_t {
        Place,   ///< A set of sites.
        Shape,   ///< A polyform's placements, by the site that they must touch.
        Shift,   ///< All pieces at once, one or two steps, by `strides`.
        Leap,    ///< Piece by piece, from a table.
        Slide,   ///< Piece by piece, along rays up to the first blocker.
        Fly,     ///< Piece by piece, to anywhere.
        Jumps,   ///< Chains of hops that remove what they jump.
        Explore, ///< Anything else, made step by step on a copy.
    };

    Method method = Method::Explore;
    std::uint16_t index = 0;
    const RuleCode* rule = nullptr;
    const VariantCode* variant = nullptr; ///< The first of those that it stands for.
    const Node* from = nullptr;
    const Node* target = nullptr;
    const Node* over = nullptr;
    std::vector<const Node*> guards; ///< The conditions that do not depend on the sites.
    std::vector<Stride> strides;     ///< For Jumps: the first hop, unless it can have a run-up.
    const WayCode* way = nullptr;
    int distance = 1;
    const std::uint64_t* leaps = nullptr;
    std::vector<Ray> rays;

    Register careful = 0;  ///< Targets whose moves must be made on a copy to be judged.
    Register triggers = 0; ///< Targets where a trigger can fire.
    bool anyCareful = false;
    bool allCareful = false;
    bool branches = false;       ///< A first part can be completed in several ways.
    int mostCompletions = 0;     ///< 0 if unknown.
    bool mayRepeat = false;      ///< Another route or rule can give the same move.
    bool keepsRoyalSafe = false; ///< The seat's law is met by masking its targets.
    bool plainStep = false;      ///< Moves one piece, capturing what it lands on, on a board without piles.
    bool readsOver = false;
    const Node* shots = nullptr; ///< After a plain step that a placement must follow: where it can be.
    int progress = 0;            ///< 1 if the moved piece always counts as progress, -1 if that depends on its kind.
};

/// The pieces of one rule that attack, looked for from the attacked site.
struct Threat {
    const Node* attackers = nullptr;
    const std::uint64_t* sources = nullptr; ///< By attacked site: from where, on an empty board.
    std::vector<Ray> rays;                  ///< None for leapers, which nothing blocks.
};

struct TriggerCode {
    const Node* when;
    std::vector<EffectCode> effects;
};

struct SeatCode {
    std::deque<RuleCode> rules;
    std::deque<RuleCode> threatRules; ///< How this seat attacks.
    std::vector<Opening> openings;    ///< Highest priority first.
    std::vector<int> levelEnds;       ///< Where each priority's openings end.
    std::vector<const Node*> laws;
    std::vector<TriggerCode> triggers;
    const Node* score = nullptr;

    bool simpleThreats = false; ///< `threats` holds every attack on this seat.
    std::vector<Threat> threats;
    const Node* royal = nullptr; ///< If its only law is that these pieces are not attacked.

    /// The endings to test after this seat moved, and when it is to move; first with claims, then without.
    /// Those that hold only when no move is left anyway are missing.
    std::array<std::vector<const Node*>, 2> endsAsMover;
    std::array<std::vector<const Node*>, 2> endsAsNext;
};

/// A polyform's placements, listed under each site that they cover.
struct ShapeCode {
    std::vector<int> firstBySite;
    std::vector<int> placements;
};

/// Games in which seats only fill sites until one has a line or a connection can be played out in one tight loop.
struct Filling {
    static constexpr std::size_t mostRegions = 4;

    /// Where a site lies along one axis.
    struct Spot {
        std::uint16_t line = 0;
        std::uint16_t place = 0;
    };
    struct Goal {
        int length = 0; ///< Of a line; 0 for a connection.
        std::vector<const WayCode*> axes;
        bool byLanes = false; ///< One word holds the board, and each axis is one shift.
        std::array<std::uint64_t, 4> laneStarts{};
        std::array<std::uint64_t, 4> laneSteps{};
        int lineCount = 0;       ///< Without lanes: the board's straight lines, each of which gets a word.
        std::vector<Spot> spots; ///< By site, then axis.
        std::vector<Register> regions;
        const std::uint64_t* neighbours = nullptr;
    };

    int fromMove = 0; ///< Before this many moves, other rules are in force too.
    int kind = 0;
    const Node* target = nullptr;
    std::vector<std::int16_t> opens; ///< By site: the one that becomes a target when it is filled.
    bool inOneWord = false;          ///< Every goal is by lanes, and `opens` is one shift of the sites in `opening`.
    std::uint64_t opening = 0;
    int opensBy = 0;
    std::vector<Goal> goals; ///< By seat: what the first ending asks.
};

/// Immutable, and full of pointers into itself and into the program.
struct Code {
    static constexpr std::size_t mostStrides = 24; ///< Of one seat in a game of only steps.

    Code(const Program& source, const Layout& stateLayout);
    Code(const Code&) = delete;
    Code& operator=(const Code&) = delete;

    const Program& program;
    const Layout& layout;

    // A runner's memory is the state, then the move being made, then constants. The first two are its frame.
    Register from = 0;
    Register over = 0;
    Register to = 0;
    Register last = 0;
    Register firstRoute = 0; ///< From, over and to of the move's first part.
    Register freshMarks = 0;
    int countsAt = 0;
    int frameSize = 0;
    Register all = 0;
    Register none = 0;
    std::vector<std::uint64_t> memory;

    std::deque<WayCode> ways;
    std::deque<Node> nodes;
    std::deque<SiteTable> tables;
    std::vector<SeatCode> seats;
    std::vector<ShapeCode> shapes;                                        ///< By kind.
    std::vector<std::vector<const Node*>> endings;                        ///< By ending, then seat.
    std::vector<std::vector<std::vector<std::vector<EffectCode>>>> cards; ///< By deck, card and seat.
    std::vector<Register> touchedMarks;
    std::vector<int> shortMarks;
    bool plainTurns = false;  ///< Seats follow their order, with no chance and no effect on it.
    bool boundedMoves = true; ///< No position can have so many moves to try that a limit stops the game.
    bool onlySteps = false;   ///< Each move is a plain step or, with a higher priority, a chain of jumps.
    std::optional<Filling> filling;
};

/// The words of a frame that follow its planes.
enum Count : std::uint8_t { Steps, Captured, Progress, Length, FirstSteps, FirstLength, Identity, Traced, CountWords };

} // namespace tafla::rules::fast
