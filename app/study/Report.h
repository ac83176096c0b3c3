// What a playtest found: plain figures for charts, and sentences for people.
#pragma once

#include "ai/Player.h"
#include "rules/Usage.h"
#include "study/Statistics.h"

namespace tafla::study {

struct Finding {
    enum class Level : std::uint8_t { Warning, Note, Good };

    Level level = Level::Note;
    std::string topic; ///< Stable, for programs: "balance", "draws", "unused".
    Message sentence;
    Message advice; ///< It may be empty.
    int line = 0;   ///< In the game file, if it is about one block.
};

struct SideResult {
    board::SeatSet seats;
    std::string name;
    std::int64_t wins = 0; ///< Shared wins included.
    Estimate share;        ///< Of all games.
    Scores ofDecided;      ///< Its share of each game that was not drawn.
};

/// In plies: every seat's moves, and rolls of the dice.
struct Lengths {
    struct Bin {
        int from = 0;
        int to = 0; ///< Included.
        std::int64_t games = 0;
    };

    std::vector<std::int64_t> games; ///< By length.

    Estimate mean() const;
    /// The length that a share of the games do not exceed: 0 for the shortest, 0.5 for the median.
    int quantile(double share) const;
    /// Of equal width, from the shortest game to the longest.
    std::vector<Bin> bins(int most = 30) const;
};

struct ElementUse {
    rules::Element element;
    /// The games that used it: of all games for an ending, and otherwise of the sample.
    std::int64_t games = 0;
    /// A move was at some time legal, or a piece stood on the board.
    bool offered = false;
};

/// Strong in one side's seats, and a weaker opponent in all the others. The sides take turns at being Strong.
struct SkillTest {
    std::string rival; ///< "random" or "easy".
    Scores scores;     ///< Strong's. Without skill, they would average one over the number of sides.
};

/// What is costly to measure comes from the first games only.
struct Sample {
    std::int64_t games = 0;
    std::int64_t distinctGames = 0;
    std::int64_t decisions = 0;
    std::int64_t forcedDecisions = 0; ///< With only one legal move.
    double branching = 0;             ///< The mean number of legal moves at a decision.
    int mostMoves = 0;
    std::vector<double> branchingByMove; ///< For as long as a tenth of the games last.
    std::vector<std::int64_t> heat;      ///< By site: the moves that ended there.
    std::vector<board::Site> idleCells;  ///< No piece came or went.

    /// The lead is judged once a round, by the built-in evaluation. Nothing, if that never saw a leader.
    std::optional<Estimate> leadChanges;
    std::vector<std::int64_t> gamesByLeadChanges;
    Scores comebacks; ///< Of the decided games with a leader at half time: 1 if that side did not win.
};

struct Report {
    rules::GamePtr game;
    std::vector<std::string> opponents; ///< By seat.
    ai::Limits limits;                  ///< None if all seats play at random.
    std::uint64_t seed = 0;
    int randomPlies = 0;
    int mostPlies = 0;
    std::int64_t planned = 0; ///< More than `games` if it was stopped, or its time ran out.

    std::int64_t games = 0;
    std::vector<std::int64_t> wins; ///< By seat, shared wins included.
    std::vector<SideResult> sides;
    std::int64_t draws = 0;      ///< Those that were unfinished included.
    std::int64_t unfinished = 0; ///< Stopped at a limit.
    std::int64_t stuckDraws = 0;
    std::int64_t forfeits = 0; ///< Resignations are not counted.
    Message firstForfeit;
    Lengths lengths;

    Sample sample;
    std::vector<ElementUse> elements;
    std::vector<SkillTest> skill;
    std::vector<Finding> findings; ///< Warnings first.
};

/// One line of a report's table.
struct Figure {
    enum class Unit : std::uint8_t { Share, Number };

    std::string id; ///< Stable, for programs.
    Message label;
    Unit unit = Unit::Number;
    Estimate estimate;
    bool hasInterval = true;

    std::string valueText() const;
    /// "54% to 62%", or empty.
    std::string intervalText() const;
};

/// Those that were measured, in the order of a table.
std::vector<Figure> figuresOf(const Report& report);
/// Who played how many games, and how hard they thought.
Message conditionsOf(const Report& report);
std::string gameName(const rules::Game& game);
/// As in: move 2 ("castle").
Message elementName(const rules::Element& element);
/// "piece", "move", "trigger", "card" or "ending", for programs.
std::string_view kindId(rules::Element::Kind kind);
/// "warning", "note" or "good", for programs.
std::string_view levelId(Finding::Level level);
Message levelTitle(Finding::Level level);

} // namespace tafla::study
