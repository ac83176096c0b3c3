// Alpha-beta with iterative deepening, for any game.
#pragma once

#include "ai/Budget.h"
#include "ai/Evaluator.h"
#include "ai/MoveOrder.h"
#include "ai/TranspositionTable.h"

namespace tafla::ai {

/// One search for one move.
///
/// There are two sides: the asking seat's team, and everybody else as if in league against it. Each position is
/// asked who moves, so seats need not alternate. Chance is averaged by weight. Nothing is pruned on a guess, so a
/// win or a loss that it reports is one.
class Search {
public:
    /// `request.seat` must be a seat that may move. Estimates are off by up to `blur`, to make a weaker player.
    Search(rules::Cursor cursor, const Request& request, Score blur = 0);

    Answer run();

private:
    enum class Side : std::int8_t { Ours = 1, Theirs = -1 };

    struct Window {
        Score alpha = -unbounded;
        Score beta = unbounded;
    };

    std::optional<Score> searchRoot(int depth);
    void blockMostThreats();
    Answer answer(Score score, int depth) const;

    Score scoreMove(rules::Move move, Side side, Window window, int depth);
    Score scoreLaterMove(rules::Move move, Side side, Window window, int depth);
    Score scorePosition(Side side, Window window, int depth);
    Score scoreChoice(Side side, Window window, int depth);
    Score scoreChance(int depth);
    Score scoreEnd(const rules::Outcome& outcome);
    Score estimate();

    std::optional<Score> recall(const TranspositionTable::Entry& entry, Window window, int depth);
    std::vector<RankedMove>& listMoves();
    void sortOtherMoves(std::span<RankedMove> moves, Side side, int depth);
    int ply() const { return m_cursor.ply() - m_rootPly; }

    rules::Cursor m_cursor;
    const Request& m_request;
    Score m_blur;
    int m_rootPly;
    board::SeatSet m_team;
    Budget m_budget;
    Evaluator m_evaluator;
    TranspositionTable m_table;
    MoveOrder m_order;
    std::vector<RankedMove> m_rootMoves;          // The best first.
    std::vector<std::vector<RankedMove>> m_moves; // By ply.
    std::vector<rules::Move> m_listed;
    std::uint64_t m_guesses = 0; // A score is beyond doubt if this did not rise while it was found.
};

} // namespace tafla::ai
