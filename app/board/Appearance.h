// How a game looks. Nothing here affects its rules.
#pragma once

#include "board/Geometry.h"
#include "board/Piece.h"

#include <optional>
#include <string>
#include <string_view>

namespace tafla::board {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    /// From #rgb, #rrggbb or a plain name such as red.
    static std::optional<Colour> parse(std::string_view text);
    /// As #rrggbb.
    std::string text() const;
    constexpr bool operator==(const Colour&) const = default;
};

enum class PieceShape : std::uint8_t { Disc, Stone, Ring, Cross, Square, Triangle, Diamond, Star, Pawn, Tile };

struct PieceLook {
    PieceShape shape = PieceShape::Disc; ///< Tile fills its site's outline, as polyforms and fences do.
    Colour colour;
    /// SVG text or the bytes of a PNG or JPEG, drawn instead of the shape. In SVG, `currentColor` stands for
    /// `colour`, and `contrastColor` for black or white, whichever shows on it.
    std::string picture;
};

struct PieceStyle {
    std::string name;
    char letter = '?';            ///< Upper case, for text diagrams.
    std::vector<PieceLook> looks; ///< By seat, then one more for a piece that nobody owns.
    std::vector<Polygon> form;    ///< A polyform's sites in one of its orientations, in millimetres; else empty.
};

struct SeatStyle {
    std::string name;
    Colour colour;
};

struct SiteStyle {
    std::optional<Colour> colour; ///< Instead of the board's cell colour.
    std::string text;
    std::string picture; ///< As a piece's picture.
};

/// Something drawn from one point to another, over the cells and under the pieces.
struct Decoration {
    enum class Kind : std::uint8_t { Line, Arrow, Ladder, Snake };

    Kind kind = Kind::Line;
    Segment segment;
    Colour colour;
};

/// A column's letter or a row's number, beside the board.
struct Label {
    std::string text;
    Point at;
};

/// A picture under the cells, such as a map. It is centred in its box, unstretched.
struct BoardPicture {
    std::string bytes; ///< As a piece's picture. Empty for none.
    Point centre;
    double width = 0;
    double height = 0;
    int degrees = 0; ///< How far it is turned about its centre, clockwise.
};

enum class BoardStyle : std::uint8_t {
    Cells, ///< Pieces stand inside outlined cells.
    Lines, ///< Pieces stand where lines cross.
    Pits,  ///< Pieces lie in round hollows.
    Frame, ///< An upright frame with round holes, into whose columns pieces are dropped.
};

struct Appearance {
    BoardStyle style = BoardStyle::Cells;
    Colour background{222, 184, 135};
    Colour cells{245, 235, 215};
    Colour lines{70, 55, 40};
    std::optional<Colour> holes; ///< Cells left out of play are painted so, or not drawn.
    std::vector<SeatStyle> seats;
    std::vector<PieceStyle> pieces; ///< By kind.
    std::vector<SiteStyle> sites;   ///< By site.
    std::vector<Decoration> decorations;
    std::vector<Label> labels;
    BoardPicture picture;

    /// A hidden piece looks like a plain square in its owner's colour.
    PieceLook lookOf(Piece piece) const;
};

} // namespace tafla::board
