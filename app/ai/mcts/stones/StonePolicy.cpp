#include "ai/mcts/stones/StonePolicy.h"

#include "ai/mcts/stones/Shapes.h"
#include "ai/mcts/stones/Tactics.h"

namespace tafla::ai::mcts {
namespace {

// In a hundred. None is certain, so that no mistake is made in every playout.
constexpr std::uint32_t answersAtari = 92;
constexpr std::uint32_t takesVitalPoint = 80;
constexpr std::uint32_t fightsForLiberties = 50;
constexpr std::uint32_t playsShape = 90;
constexpr std::uint32_t fleesToTwoLiberties = 60;
/// A larger group cannot be given up to spoil an eye.
constexpr int largestSacrifice = 5;

class Chooser {
public:
    Chooser(StoneBoard& board, base::Random& random) : m_board(board), m_random(random), m_own(board.toMove()) {}

    Point choose()
    {
        Point move = noPoint;
        if (m_board.last() != noPoint) {
            if (happens(answersAtari))
                move = answerAtari();
            if (move == noPoint && happens(takesVitalPoint))
                move = takeVitalPoint();
            if (move == noPoint && happens(fightsForLiberties))
                move = fightForLiberties();
            if (move == noPoint && happens(playsShape))
                move = playShape();
        }
        return move == noPoint ? playAnywhere() : move;
    }

private:
    bool happens(std::uint32_t inAHundred) { return m_random.below(100) < inAHundred; }

    Point anyOf(Suggestions& moves)
    {
        while (!moves.empty()) {
            const Point move = moves.draw(m_random);
            if (m_board.isLegal(move) && !isSelfAtari(m_board, move, m_own))
                return move;
        }
        return noPoint;
    }

    Point answerAtari()
    {
        Suggestions moves;
        const auto consider = [&](Point stone) {
            if (m_board[stone] == Colour::Empty || !m_board.inAtari(stone))
                return;
            const Point liberty = m_board.lastLiberty(stone);
            if (m_board[stone] != m_own)
                return moves.addOnce(liberty);
            addCounterCaptures(m_board, stone, moves);
            if (placementAt(m_board, liberty, m_own).liberties.size() > 2 || happens(fleesToTwoLiberties))
                moves.addOnce(liberty);
        };
        consider(m_board.last());
        std::ranges::for_each(m_board.around(m_board.last()), consider);
        // What the side's own last move threatened, and the other side left.
        if (moves.empty() && m_board.lastButOne() != noPoint)
            std::ranges::for_each(m_board.around(m_board.lastButOne()), consider);
        return anyOf(moves);
    }

    Point takeVitalPoint()
    {
        for (const Point next : m_board.around(m_board.last())) {
            const Point vital = m_board[next] == Colour::Empty ? vitalPointNear(m_board, next) : noPoint;
            if (vital != noPoint && m_board.isLegal(vital))
                return vital;
        }
        return noPoint;
    }

    /// Where a group with two liberties would get away, by whichever side is to move.
    Point fightForLiberties()
    {
        StoneGrid::Neighbours groups;
        groups.add(m_board.groupOf(m_board.last()));
        for (const Point next : m_board.around(m_board.last())) {
            if (m_board[next] == m_own)
                groups.addOnce(m_board.groupOf(next));
        }
        Suggestions moves;
        for (const Point group : groups) {
            const Liberties liberties = libertiesOf(m_board, group);
            if (liberties.size() != 2)
                continue;
            const auto escapesAt = [&](Point point) {
                return placementAt(m_board, point, m_board[group]).liberties.size() > 2;
            };
            const std::array escapes{escapesAt(liberties[0]), escapesAt(liberties[1])};
            for (int which = 0; which < 2; ++which) {
                if (m_board[group] == m_own ? escapes[which] : !escapes[1 - which])
                    moves.addOnce(liberties[which]);
            }
        }
        return anyOf(moves);
    }

    Point playShape()
    {
        Suggestions moves;
        const auto consider = [&](Point point) {
            if (m_board[point] == Colour::Empty && hasUrgentShape(m_board, point))
                moves.add(point);
        };
        for (const Point centre : {m_board.last(), m_board.lastButOne()}) {
            if (centre == noPoint || !moves.empty())
                break;
            if (m_board.grid().rings.empty())
                std::ranges::for_each(m_board.around(centre), consider);
            else
                std::ranges::for_each(m_board.grid().rings[centre], consider);
        }
        return anyOf(moves);
    }

    Point playAnywhere()
    {
        for (auto untried = static_cast<int>(m_board.emptyPoints().size()); untried > 0; --untried) {
            const auto drawn = static_cast<int>(m_random.below(untried));
            if (const Point move = improved(m_board.emptyPoints()[drawn]); move != noPoint)
                return move;
            m_board.swapEmptyPoints(drawn, untried - 1);
        }
        return noPoint;
    }

    /// The move, a better one with the same aim, or no point if it only does harm.
    Point improved(Point move)
    {
        if (!m_board.isLegal(move) || isOwnEye(m_board, move))
            return noPoint;
        if (!isSelfAtari(m_board, move, m_own))
            return move;
        const Placement placement = placementAt(m_board, move, m_own);
        const Point approach = placement.liberties[0];
        if (m_board.isLegal(approach) && !isOwnEye(m_board, approach) && !isSelfAtari(m_board, approach, m_own))
            return approach;
        return placement.stones <= largestSacrifice ? move : noPoint;
    }

    StoneBoard& m_board;
    base::Random& m_random;
    Colour m_own;
};

} // namespace

Point playoutMove(StoneBoard& board, base::Random& random)
{
    return Chooser(board, random).choose();
}

} // namespace tafla::ai::mcts
