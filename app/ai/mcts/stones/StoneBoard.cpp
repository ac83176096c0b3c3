#include "ai/mcts/stones/StoneBoard.h"

#include <bitset>

namespace tafla::ai::mcts {

StoneGrid::StoneGrid(const rules::fast::SurroundingPattern& pattern)
    : size(static_cast<int>(pattern.neighbours.size())),
      neighbours(size),
      heights(size, -1),
      blackBonus(pattern.firstSeatsBonus),
      remembersBoards(pattern.remembersBoards)
{
    int usual = 0;
    for (Point point = 0; point < size; ++point) {
        for (const board::Site site : pattern.neighbours[point])
            neighbours[point].add(site.index());
        usual = std::max(usual, neighbours[point].size());
    }
    for (const std::array<board::Site, 8>& sites : pattern.rings) {
        std::ranges::transform(sites, rings.emplace_back().begin(), [&](board::Site site) {
            return static_cast<std::int16_t>(site.exists() ? site.index() : size);
        });
    }

    std::vector<Point> reached;
    for (Point point = 0; point < size; ++point) {
        if (neighbours[point].size() < usual) {
            heights[point] = 0;
            reached.push_back(point);
        }
    }
    for (std::size_t index = 0; index < reached.size(); ++index) {
        for (const Point next : neighbours[reached[index]]) {
            if (heights[next] < 0) {
                heights[next] = greatestHeight = heights[reached[index]] + 1;
                reached.push_back(next);
            }
        }
    }
}

StoneBoard::StoneBoard(const StoneGrid& grid, Colour toMove) : m_grid(&grid), m_spots(grid.size + 1), m_toMove(toMove)
{
    for (Point point = 0; point < grid.size; ++point)
        m_spots[point].next = m_empty.emplace_back(static_cast<std::int16_t>(point));
    m_spots.back().colour = Colour::Rim;
}

void StoneBoard::swapEmptyPoints(int a, int b)
{
    std::swap(m_empty[a], m_empty[b]);
    m_spots[m_empty[a]].next = static_cast<std::int16_t>(a);
    m_spots[m_empty[b]].next = static_cast<std::int16_t>(b);
}

bool StoneBoard::isLegal(Point point) const
{
    if ((*this)[point] != Colour::Empty || point == m_ko)
        return false;
    for (const Point next : around(point)) {
        if ((*this)[next] == Colour::Empty || ((*this)[next] == m_toMove) != inAtari(next))
            return true;
    }
    return false;
}

std::uint64_t StoneBoard::hashAfter(Point point) const
{
    std::uint64_t hash = m_hash ^ hashOf(point, m_toMove);
    StoneGrid::Neighbours captured;
    for (const Point next : around(point)) {
        if ((*this)[next] == other(m_toMove) && inAtari(next))
            captured.addOnce(groupOf(next));
    }
    for (const Point group : captured) {
        forStonesOf(group, [&](Point stone) {
            hash ^= hashOf(stone, other(m_toMove));
            return true;
        });
    }
    return hash;
}

inline void StoneBoard::changeLiberty(Point stone, Point liberty, int by)
{
    Spot& group = m_spots[groupOf(stone)];
    group.liberties += by;
    group.sum += by * liberty;
    group.squares += by * liberty * liberty;
}

void StoneBoard::merge(Point a, Point b)
{
    if (m_spots[a].stones < m_spots[b].stones)
        std::swap(a, b);
    Spot& kept = m_spots[a];
    Spot& joined = m_spots[b];
    kept.stones = static_cast<std::int16_t>(kept.stones + joined.stones);
    kept.liberties += joined.liberties;
    kept.sum += joined.sum;
    kept.squares += joined.squares;
    forStonesOf(b, [&](Point stone) {
        m_spots[stone].group = static_cast<std::int16_t>(a);
        return true;
    });
    std::swap(kept.next, joined.next);
}

void StoneBoard::setUp(Point point, Colour colour)
{
    swapEmptyPoints(m_spots[point].next, static_cast<int>(m_empty.size()) - 1);
    m_empty.pop_back();
    m_spots[point] = {colour, static_cast<std::int16_t>(point), static_cast<std::int16_t>(point), 1};
    m_hash ^= hashOf(point, colour);
    for (const Point next : around(point)) {
        if ((*this)[next] == Colour::Empty) {
            changeLiberty(point, next, 1);
            continue;
        }
        changeLiberty(next, point, -1);
        if ((*this)[next] == colour && groupOf(next) != groupOf(point))
            merge(groupOf(next), groupOf(point));
    }
}

void StoneBoard::capture(Point stone)
{
    const Colour colour = (*this)[stone];
    Point each = stone;
    do {
        const Point following = std::exchange(m_spots[each].next, static_cast<std::int16_t>(m_empty.size()));
        m_spots[each].colour = Colour::Empty;
        m_empty.push_back(static_cast<std::int16_t>(each));
        m_hash ^= hashOf(each, colour);
        for (const Point next : around(each)) {
            if ((*this)[next] == other(colour))
                changeLiberty(next, each, 1);
        }
        each = following;
    } while (each != stone);
}

void StoneBoard::play(Point point)
{
    m_ko = noPoint;
    m_lastButOne = std::exchange(m_last, point);
    m_passes = point == noPoint ? m_passes + 1 : 0;
    if (point != noPoint) {
        const std::size_t empty = m_empty.size();
        setUp(point, m_toMove);
        for (const Point next : around(point)) {
            if ((*this)[next] == other(m_toMove) && m_spots[groupOf(next)].liberties == 0)
                capture(next);
        }
        if (m_empty.size() == empty && groupSize(point) == 1 && inAtari(point))
            m_ko = m_empty.back();
    }
    m_toMove = other(m_toMove);
}

void StoneBoard::setPast(int passes, Point last, Point lastButOne)
{
    m_passes = passes;
    m_last = last;
    m_lastButOne = lastButOne;
}

bool StoneBoard::isSound() const
{
    for (Point point = 0; point < m_grid->size; ++point) {
        if ((*this)[point] != Colour::Empty && m_spots[groupOf(point)].liberties == 0)
            return false;
    }
    return true;
}

double StoneBoard::blackLead() const
{
    int lead = 0;
    for (Point point = 0; point < m_grid->size; ++point)
        lead += ((*this)[point] == Colour::Black) - ((*this)[point] == Colour::White);
    std::bitset<StoneGrid::mostPoints> counted;
    for (const Point start : m_empty) {
        if (counted[start])
            continue;
        Points<StoneGrid::mostPoints> region;
        region.add(start);
        counted[start] = true;
        std::array<bool, 4> touches{};
        for (int index = 0; index < region.size(); ++index) {
            for (const Point next : around(region[index])) {
                touches[static_cast<int>((*this)[next])] = true;
                if ((*this)[next] == Colour::Empty && !counted[next]) {
                    counted[next] = true;
                    region.add(next);
                }
            }
        }
        lead += region.size() * (touches[static_cast<int>(Colour::Black)] - touches[static_cast<int>(Colour::White)]);
    }
    return lead + m_grid->blackBonus;
}

} // namespace tafla::ai::mcts
