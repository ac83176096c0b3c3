// One thread's walk through the game tree below the root.
#pragma once

#include "ai/search/AlphaBeta.h"
#include "ai/search/Budget.h"
#include "ai/search/Judge.h"
#include "ai/search/MoveOrder.h"

namespace tafla::ai {

/// There are two sides: the asking seat's team, and everybody else as if in league against it. Each position is
/// asked who moves, so seats need not alternate. Chance is averaged by weight, and uses up no depth.
///
/// A guess never gives a win or a loss as its score, and a side that seems lost is denied no move. So a win or a loss
/// that the search reports is one.
class Search {
public:
    struct Window {
        Score alpha = -unbounded;
        Score beta = unbounded;

        bool isOpen() const { return beta - alpha > 1; }
    };

    Search(const rules::Cursor& root, const SearchPlan& plan, Table& table, Purse& purse);

    Budget& budget() { return m_budget; }
    const Judge& judge() const { return m_judge; }
    Score estimate() { return m_judge.estimate(m_path); }

    /// The asking seat's moves, without those that the rules show to be no better, and ranked.
    std::vector<Candidate> rootMoves();
    bool winsAtOnce(rules::Move move);

    void beginIteration(int depth);
    /// Whether no score since then rests on an estimate or a guess.
    bool isCertain() const { return m_guesses == 0; }
    /// The score of the root's move at `index` in the order of trying. It means nothing once the budget is spent.
    Score scoreRootMove(const Candidate& candidate, std::size_t index, Window window);
    /// That move and the best replies, if its score was inside the window.
    std::vector<rules::Move> lineAfter(rules::Move move) const;

private:
    enum class Side : std::int8_t { Ours = 1, Theirs = -1 };

    /// A position in which a seat chooses.
    struct Node {
        Side side;
        int seat;
        Window window;
        int depth;
        bool threatened = false;
        bool forced = false;
        bool wellOrdered = false; // Its quiet moves are ranked by more than their past.
        std::size_t moveCount = 0;
        std::optional<Score> estimate;
    };

    /// What is kept for each ply.
    struct Level {
        std::vector<rules::Move> listed;
        std::vector<Candidate> candidates;
        std::vector<rules::Move> line; // The best play from here, last move first.
        rules::Move played;
        bool passed = false;
    };

    Score scoreMove(rules::Move move, Side side, Window window, int depth);
    Score scoreInTurn(const Node& node, const Candidate& candidate, std::size_t index, Window window);
    Score scorePosition(Side side, Window window, int depth);
    Score scoreChoice(Node node);
    Score scoreMoves(Node& node, std::uint32_t formerBest, std::uint32_t& bestTag);
    Score scoreViolence(Node node);
    Score scoreChance(int depth);
    Score scoreEnd(Side side);
    Score guess(Side side);

    std::optional<Score> recall(const Table::Entry& entry, const Node& node);
    std::optional<Score> cutShort(Node& node);
    bool isFutile(const Node& node, const Candidate& candidate, std::size_t index, Score alpha);
    int reduction(const Node& node, const Candidate& candidate, std::size_t index);
    int extension(const Node& node) const;

    bool listMoves(Node& node);
    void rank(Node& node, std::span<Candidate> candidates);
    void noteBest(rules::Move move);
    MoveOrder::Place placeOf(const Node& node) const;
    int ply() const { return m_path.ply(); }

    const SearchPlan& m_plan;
    Table& m_table;
    board::Seat m_seat;
    bool m_hasChance;
    bool m_extends;
    bool m_selective;
    Path m_path;
    Judge m_judge;
    Tactics m_tactics;
    Budget m_budget;
    MoveOrder m_order;
    Score m_margin; // What a quiet move can usually gain.
    std::vector<Level> m_levels;
    Node m_root;
    std::uint64_t m_guesses = 0; // A score is beyond doubt if this did not rise while it was found.
};

} // namespace tafla::ai
