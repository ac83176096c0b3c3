#include "ai/mcts/stones/Shapes.h"

#include <bitset>
#include <string_view>

namespace tafla::ai::mcts {
namespace {

/// Three rows around the move, after the hane, cut and edge patterns of the program MoGo.
/// X and O are the two sides, x and o anything on the board but that side, ? anything, and # the rim.
constexpr std::array<std::string_view, 13> urgentShapes{
    "XOX/.../???", "XO./.../?.?", "XO?/X../x.?", ".O./X../...",                // Bending round.
    "XO?/O.o/?o?", "XO?/O.X/???", "?X?/O.O/ooo", "OX?/o.O/???",                // Cutting, and pushing through.
    "X.?/O.?/###", "OX?/X.O/###", "?X?/x.O/###", "?XO/x.x/###", "?OX/X.O/###", // On the rim.
};
/// Where each place of a ring is in a shape's text.
constexpr std::array<int, 8> signAt{0, 1, 2, 6, 10, 9, 8, 4};

using Ring = std::array<Colour, 8>;
using ShapeSet = std::bitset<1 << 16>;

bool fits(char sign, Colour colour)
{
    switch (sign) {
    case 'X': return colour == Colour::Black;
    case 'O': return colour == Colour::White;
    case 'x': return colour == Colour::White || colour == Colour::Empty;
    case 'o': return colour == Colour::Black || colour == Colour::Empty;
    case '.': return colour == Colour::Empty;
    case '#': return colour == Colour::Rim;
    default: return true;
    }
}

/// Turned, mirrored, and with the sides exchanged.
void addEveryImage(const Ring& ring, ShapeSet& shapes)
{
    for (int image = 0; image < 16; ++image) {
        unsigned code = 0;
        for (int place = 0; place < 8; ++place) {
            const Colour colour = ring[((image & 4 ? 10 - place : place) + 2 * (image & 3)) % 8];
            code = code << 2 | static_cast<unsigned>(image & 8 && colour < Colour::Empty ? other(colour) : colour);
        }
        shapes[code] = true;
    }
}

void addEveryFilling(std::string_view shape, Ring& ring, int place, ShapeSet& shapes)
{
    if (place == 8)
        return addEveryImage(ring, shapes);
    for (const Colour colour : {Colour::Black, Colour::White, Colour::Empty, Colour::Rim}) {
        ring[place] = colour;
        if (fits(shape[signAt[place]], colour))
            addEveryFilling(shape, ring, place + 1, shapes);
    }
}

ShapeSet allUrgentShapes()
{
    ShapeSet shapes;
    Ring ring{};
    for (const std::string_view shape : urgentShapes)
        addEveryFilling(shape, ring, 0, shapes);
    return shapes;
}

} // namespace

bool hasUrgentShape(const StoneBoard& board, Point point)
{
    if (board.grid().rings.empty()) {
        std::array<int, 4> counts{};
        for (const Point next : board.around(point))
            ++counts[static_cast<int>(board[next])];
        return std::min({counts[0], counts[1], counts[2]}) > 0;
    }
    static const ShapeSet shapes = allUrgentShapes();
    unsigned code = 0;
    for (const Point next : board.grid().rings[point])
        code = code << 2 | static_cast<unsigned>(board[next]);
    return shapes[code];
}

} // namespace tafla::ai::mcts
