// Playing sets as a device is told of them, made without any rules.
#pragma once

#include "base/Random.h"
#include "device/Device.h"
#include "support/SquareBoard.h"

namespace tafla::test {

/// A look for each cell.
using Looks = std::vector<device::Look>;

/// One kind of piece, with a look for each seat.
inline device::Setup playingSet(board::Board board, board::Appearance appearance,
                                const std::vector<board::PieceLook>& seats)
{
    device::Setup setup{.looks = {{"empty", "Empty", {}, appearance.cells}}};
    appearance.sites.resize(board.siteCount());
    appearance.pieces = {{"piece", 'P', seats}};
    appearance.pieces[0].looks.emplace_back();
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
        const std::string number = std::to_string(seat + 1);
        appearance.seats.push_back({"Seat " + number, seats[seat].colour});
        setup.looks.push_back({number, "Seat " + number, {0, board::Seat(seat)}, seats[seat].colour});
    }
    setup.board = std::make_shared<board::Board>(std::move(board));
    setup.appearance = std::make_shared<board::Appearance>(std::move(appearance));
    return setup;
}

/// Red and yellow discs in a blue frame.
inline device::Setup frameSet(int columns = 7, int rows = 6)
{
    using enum board::PieceShape;
    return playingSet(board::squareBoard(columns, rows),
                      {board::BoardStyle::Frame, {30, 80, 190}, {232, 236, 242}, {20, 55, 140}},
                      {{Disc, {214, 48, 49}}, {Disc, {247, 202, 24}}});
}

/// Black and white stones on wood.
inline device::Setup stoneSet(int size)
{
    using enum board::PieceShape;
    return playingSet(board::squareBoard(size, size), {board::BoardStyle::Lines},
                      {{Stone, {34, 34, 38}}, {Stone, {245, 243, 238}}});
}

/// Crosses and rings in pale cells.
inline device::Setup markSet(int size)
{
    using enum board::PieceShape;
    return playingSet(board::squareBoard(size, size), {}, {{Cross, {214, 48, 49}}, {Ring, {40, 100, 215}}});
}

/// Four colours of tiles that fill their cells.
inline device::Setup tileSet(int size)
{
    using enum board::PieceShape;
    return playingSet(board::squareBoard(size, size), {},
                      {{Tile, {40, 100, 215}}, {Tile, {247, 202, 24}}, {Tile, {214, 48, 49}}, {Tile, {46, 160, 80}}});
}

/// Stones on a rhombus of hexagons, which has no grid.
inline device::Setup hexSet(int size)
{
    board::Board::Parts parts{.shape = board::CellShape::Hex, .pitch = 30};
    const auto centre = [](int column, int row) { return board::Point{column + row / 2., row * 0.866} * 30; };
    for (int cell = 0; cell < size * size; ++cell) {
        board::SiteInfo site{"h" + std::to_string(cell), board::SiteKind::Cell, centre(cell % size, cell / size)};
        for (int corner = 0; corner < 6; ++corner)
            site.outline.push_back(site.centre
                                   + board::Point{std::sin(corner * 1.047), std::cos(corner * 1.047)} * 17.3);
        parts.sites.push_back(site);
    }
    parts.anchors = {centre(0, 0), centre(size - 1, 0), centre(size - 1, size - 1), centre(0, size - 1)};
    return playingSet(board::Board(parts), {.cells = {215, 180, 125}},
                      {{board::PieceShape::Stone, {34, 34, 38}}, {board::PieceShape::Stone, {245, 243, 238}}});
}

/// Pieces of any seat on about `share` of the cells.
inline Looks scattered(const device::Setup& setup, std::uint64_t seed, double share = 0.6)
{
    base::Random random(seed);
    Looks looks(setup.board->cellCount());
    for (device::Look& look : looks)
        look = random.fraction() < share ? 1 + static_cast<int>(random.below(setup.looks.size() - 1)) : 0;
    return looks;
}

inline std::vector<board::Pile> pilesOf(const device::Setup& setup, const Looks& looks)
{
    std::vector<board::Pile> piles;
    piles.reserve(looks.size());
    for (const device::Look look : looks)
        piles.push_back(look == device::emptyLook ? board::Pile() : board::Pile(setup.looks[look].piece));
    return piles;
}

/// The likeliest looks, with -1 where a site is not sensed.
inline Looks looksIn(const device::Reading& reading)
{
    Looks looks;
    looks.reserve(reading.sites.size());
    for (const device::SiteReading& site : reading.sites)
        looks.push_back(site.sensed() ? site.likeliest() : -1);
    return looks;
}

} // namespace tafla::test
