#include "ai/mcts/stones/StonePriors.h"

#include "ai/mcts/stones/Shapes.h"
#include "ai/mcts/stones/Tactics.h"

namespace tafla::ai::mcts {
namespace {

// Each is a number of imagined games.
constexpr float even = 10;
constexpr float forOneStone = 15;
constexpr float forSeveralStones = 30;
constexpr float forClearingUp = 60;
constexpr float forShape = 10;
constexpr float againstSelfAtari = 20;
constexpr float againstLostLadder = 40;
constexpr float forOpenGround = 20;
constexpr std::array<float, 3> forNearness{16, 14, 5}; // By steps from the last move's group.

float forStonesOf(const StoneBoard& board, Point stone)
{
    return board.groupSize(stone) > 1 ? forSeveralStones : forOneStone;
}

void judgeFightsOf(const StoneBoard& board, Point group, std::vector<Prior>& priors)
{
    const Liberties liberties = libertiesOf(board, group);
    if (board[group] != board.toMove()) {
        // Once the other side passes, what is left to do is to take its dead stones off.
        for (const Point liberty : board.passes() > 0 ? liberties : Liberties())
            priors[liberty].favour(forClearingUp / static_cast<float>(liberties.size()));
        for (const Point liberty : liberties) {
            if (liberties.size() == 1 || (liberties.size() == 2 && startsLadder(board, liberty, group)))
                priors[liberty].favour(forStonesOf(board, group));
        }
    } else if (liberties.size() == 1) {
        Suggestions captures;
        addCounterCaptures(board, group, captures);
        for (const Point capture : captures)
            priors[capture].favour(forStonesOf(board, group));
        if (runsIntoLadder(board, group))
            priors[liberties[0]].doubt(againstLostLadder);
        else
            priors[liberties[0]].favour(forStonesOf(board, group));
    }
}

/// Steps from the nearest of some points, up to a limit. If `byGroups`, crossing a group is one step.
std::vector<int> stepsFrom(const StoneBoard& board, std::vector<Point> front, int most, bool byGroups)
{
    std::vector<int> steps(board.grid().size, most + 1);
    for (const Point point : front)
        steps[point] = 0;
    for (std::size_t index = 0; index < front.size(); ++index) {
        const Point point = front[index];
        for (const Point next : board.around(point)) {
            const bool joined = byGroups && board[point] != Colour::Empty && board[next] == board[point];
            if (const int distance = steps[point] + (joined ? 0 : 1); distance < steps[next]) {
                steps[next] = distance;
                front.push_back(next);
            }
        }
    }
    return steps;
}

} // namespace

void judgePoints(const StoneBoard& board, std::vector<Prior>& priors)
{
    const StoneGrid& grid = board.grid();
    priors.assign(grid.size, {even, even / 2});
    std::vector<Point> stones;
    for (Point point = 0; point < grid.size; ++point) {
        if (board[point] == Colour::Empty)
            continue;
        stones.push_back(point);
        if (board.groupOf(point) == point)
            judgeFightsOf(board, point, priors);
    }

    constexpr int near = forNearness.size();
    const std::vector<int> fromStones = stepsFrom(board, std::move(stones), near - 1, false);
    const std::vector<int> fromLast =
        stepsFrom(board, board.last() == noPoint ? std::vector<Point>() : std::vector{board.last()}, near, true);
    for (const Point point : board.emptyPoints()) {
        Prior& prior = priors[point];
        if (isSelfAtari(board, point, board.toMove())) {
            prior.doubt(againstSelfAtari);
            continue;
        }
        if (fromLast[point] <= near)
            prior.favour(forNearness[fromLast[point] - 1]);
        if (hasUrgentShape(board, point))
            prior.favour(forShape);
        // Far from every stone, the first two lines give little, and the next two the most.
        const int height = grid.heights[point];
        if (grid.greatestHeight >= 3 && height >= 0 && fromStones[point] >= near - (height == 0)) {
            if (height < 2)
                prior.doubt(forOpenGround);
            else if (height < 4)
                prior.favour(forOpenGround / 2);
        }
    }
}

Prior priorOfPassing()
{
    return {4 * even, even / 2};
}

} // namespace tafla::ai::mcts
