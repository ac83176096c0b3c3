// A fast board for games in which groups with no free neighbour are captured. It has any shape.
#pragma once

#include "base/Random.h"
#include "rules/fast/Patterns.h"

#include <algorithm>

namespace tafla::ai::mcts {

using Point = int;
constexpr Point noPoint = -1; ///< Also a pass.

/// Black is the first seat, whatever the game calls it.
enum class Colour : std::uint8_t { Black, White, Empty, Rim };

inline Colour other(Colour colour)
{
    return colour == Colour::Black ? Colour::White : Colour::Black;
}

/// A few points, held without allocating. Those that do not fit are dropped.
template <int Capacity>
class Points {
public:
    void add(Point point)
    {
        if (m_size < Capacity)
            m_points[m_size++] = static_cast<std::int16_t>(point);
    }
    void addOnce(Point point)
    {
        if (!contains(point))
            add(point);
    }
    /// Removes one at random.
    Point draw(base::Random& random)
    {
        std::int16_t& drawn = m_points[random.below(m_size)];
        return std::exchange(drawn, m_points[--m_size]);
    }

    bool contains(Point point) const
    {
        for (int index = 0; index < m_size; ++index) {
            if (m_points[index] == point)
                return true;
        }
        return false;
    }
    int size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Point operator[](int index) const { return m_points[index]; }
    const std::int16_t* begin() const { return m_points.data(); }
    const std::int16_t* end() const { return m_points.data() + m_size; }

private:
    std::array<std::int16_t, Capacity> m_points;
    int m_size = 0;
};

/// What never changes about a board. The point after the last stands for everywhere off it.
struct StoneGrid {
    static constexpr int mostPoints = 1024;
    static constexpr int mostNeighbours = 12;
    using Neighbours = Points<mostNeighbours>;

    /// The pattern must keep within the two limits.
    explicit StoneGrid(const rules::fast::SurroundingPattern& pattern);

    int size = 0;
    std::vector<Neighbours> neighbours;
    std::vector<std::array<std::int16_t, 8>> rings; ///< As the pattern's.
    std::vector<int> heights;                       ///< Steps from the rim.
    int greatestHeight = 0;
    double blackBonus = 0;
    bool remembersBoards = true;
};

/// Groups count each liberty once for every stone beside it, with sums that tell when all those are one point.
class StoneBoard {
public:
    /// Borrows the grid.
    StoneBoard(const StoneGrid& grid, Colour toMove);

    const StoneGrid& grid() const { return *m_grid; }
    const StoneGrid::Neighbours& around(Point point) const { return m_grid->neighbours[point]; }
    Colour operator[](Point point) const { return m_spots[point].colour; }
    Colour toMove() const { return m_toMove; }
    int passes() const { return m_passes; }
    Point last() const { return m_last; }
    Point lastButOne() const { return m_lastButOne; }
    /// Of the stones alone.
    std::uint64_t hash() const { return m_hash; }
    static std::uint64_t hashOf(Point point, Colour colour)
    {
        return base::scramble(2 * point + static_cast<int>(colour) + 1);
    }

    std::span<const std::int16_t> emptyPoints() const { return m_empty; }
    void swapEmptyPoints(int a, int b);

    /// The stone that stands for a stone's group.
    Point groupOf(Point stone) const { return m_spots[stone].group; }
    int groupSize(Point stone) const { return m_spots[groupOf(stone)].stones; }
    bool inAtari(Point stone) const
    {
        const Spot& group = m_spots[groupOf(stone)];
        return group.liberties * group.squares == std::int64_t{group.sum} * group.sum;
    }
    /// Of a group in atari.
    Point lastLiberty(Point stone) const { return m_spots[groupOf(stone)].sum / m_spots[groupOf(stone)].liberties; }
    /// Goes on while `visit` returns true.
    void forStonesOf(Point stone, const auto& visit) const
    {
        for (Point each = stone; visit(each) && (each = m_spots[each].next) != stone;) {
        }
    }

    /// For the side to move. Of earlier boards it knows only the last, which a single stone's recapture would bring
    /// back.
    bool isLegal(Point point) const;
    std::uint64_t hashAfter(Point point) const;
    /// A legal move, or a pass.
    void play(Point point);

    /// Puts a stone down and captures nothing.
    void setUp(Point point, Colour colour);
    void setPast(int passes, Point last, Point lastButOne);
    /// Whether every group has a liberty.
    bool isSound() const;

    /// Black's area less White's, with the bonus.
    double blackLead() const;

private:
    struct Spot {
        Colour colour = Colour::Empty;
        std::int16_t group = 0;
        std::int16_t next = 0; // Round the group. For an empty point, its place among those.
        // These are kept by the stone that stands for the group.
        std::int16_t stones = 0;
        std::int32_t liberties = 0;
        std::int32_t sum = 0;
        std::int64_t squares = 0;
    };

    void changeLiberty(Point stone, Point liberty, int by);
    void merge(Point a, Point b);
    void capture(Point stone);

    const StoneGrid* m_grid;
    std::vector<Spot> m_spots;
    std::vector<std::int16_t> m_empty;
    Colour m_toMove;
    int m_passes = 0;
    Point m_ko = noPoint;
    Point m_last = noPoint;
    Point m_lastButOne = noPoint;
    std::uint64_t m_hash = 0;
};

} // namespace tafla::ai::mcts
