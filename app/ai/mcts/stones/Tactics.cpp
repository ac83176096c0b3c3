#include "ai/mcts/stones/Tactics.h"

namespace tafla::ai::mcts {
namespace {

/// Enough for a ladder across the largest usual board.
constexpr int mostLadderMoves = 80;

/// False once there are three.
bool gatherLiberties(const StoneBoard& board, Point stone, Point except, Liberties& liberties)
{
    board.forStonesOf(stone, [&](Point each) {
        for (const Point next : board.around(each)) {
            if (board[next] == Colour::Empty && next != except)
                liberties.addOnce(next);
        }
        return liberties.size() < 3;
    });
    return liberties.size() < 3;
}

bool chaseSucceeds(StoneBoard board, Point point, Point stone, int& movesLeft);

bool flightFails(StoneBoard board, Point stone, int& movesLeft)
{
    const Point exit = board.lastLiberty(stone);
    if (!board.isLegal(exit))
        return true;
    board.play(exit);
    const Liberties liberties = libertiesOf(board, stone);
    if (liberties.size() != 2)
        return liberties.size() < 2;
    return std::ranges::any_of(liberties, [&](Point point) { return chaseSucceeds(board, point, stone, movesLeft); });
}

bool chaseSucceeds(StoneBoard board, Point point, Point stone, int& movesLeft)
{
    if (--movesLeft < 0 || !board.isLegal(point))
        return false;
    board.play(point);
    Suggestions captures;
    addCounterCaptures(board, stone, captures);
    return board.inAtari(stone) && captures.empty() && flightFails(std::move(board), stone, movesLeft);
}

} // namespace

Liberties libertiesOf(const StoneBoard& board, Point stone)
{
    Liberties liberties;
    gatherLiberties(board, stone, noPoint, liberties);
    return liberties;
}

Placement placementAt(const StoneBoard& board, Point point, Colour colour)
{
    Placement placement;
    StoneGrid::Neighbours groups;
    for (const Point next : board.around(point)) {
        const bool captures = board[next] == other(colour) && board.inAtari(next);
        if (board[next] == Colour::Empty || captures)
            placement.liberties.add(next);
        if (captures || board[next] == colour)
            groups.addOnce(board.groupOf(next));
    }
    for (const Point group : groups) {
        (board[group] == colour ? placement.stones : placement.captured) += board.groupSize(group);
        if (board[group] == colour && placement.liberties.size() < 3 && !board.inAtari(group))
            gatherLiberties(board, group, point, placement.liberties);
    }
    return placement;
}

bool isSelfAtari(const StoneBoard& board, Point point, Colour colour)
{
    int free = 0;
    for (const Point next : board.around(point))
        free += board[next] == Colour::Empty;
    if (free >= 2)
        return false;
    const Placement placement = placementAt(board, point, colour);
    return placement.liberties.size() < 2 && placement.captured == 0;
}

bool isOwnEye(const StoneBoard& board, Point point)
{
    for (const Point next : board.around(point)) {
        if (board[next] != board.toMove() || board.inAtari(next))
            return false;
    }
    if (board.grid().rings.empty())
        return true;
    // An eye is false if the enemy holds two of its corners, or one on the rim. It may yet be the second eye of one
    // group.
    int enemies = 0;
    bool onRim = false;
    for (int place = 0; place < 8; place += 2) {
        enemies += board[board.grid().rings[point][place]] == other(board.toMove());
        onRim |= board[board.grid().rings[point][place]] == Colour::Rim;
    }
    return enemies + onRim < 2
           || std::ranges::all_of(
               board.around(point),
               [&](Point next) { return board.groupOf(next) == board.groupOf(board.around(point)[0]); });
}

void addCounterCaptures(const StoneBoard& board, Point stone, Suggestions& moves)
{
    board.forStonesOf(stone, [&](Point each) {
        for (const Point next : board.around(each)) {
            if (board[next] == other(board[stone]) && board.inAtari(next))
                moves.addOnce(board.lastLiberty(next));
        }
        return true;
    });
}

Point vitalPointNear(const StoneBoard& board, Point point)
{
    constexpr int largestSpace = 5;
    Points<largestSpace + 1> space;
    space.add(point);
    Colour wall = Colour::Empty;
    Point hub = noPoint;
    int mostLinks = 0;
    for (int index = 0; index < space.size(); ++index) {
        int links = 0;
        for (const Point next : board.around(space[index])) {
            if (board[next] == Colour::Empty) {
                ++links;
                space.addOnce(next);
            } else if (std::exchange(wall, board[next]) == other(board[next])) {
                return noPoint;
            }
        }
        if (space.size() > largestSpace)
            return noPoint;
        hub = links > mostLinks ? space[index] : links == mostLinks ? noPoint : hub;
        mostLinks = std::max(mostLinks, links);
    }
    return space.size() >= 3 ? hub : noPoint;
}

bool startsLadder(const StoneBoard& board, Point point, Point stone)
{
    int movesLeft = mostLadderMoves;
    return chaseSucceeds(board, point, stone, movesLeft);
}

bool runsIntoLadder(const StoneBoard& board, Point stone)
{
    int movesLeft = mostLadderMoves;
    return flightFails(board, stone, movesLeft);
}

} // namespace tafla::ai::mcts
