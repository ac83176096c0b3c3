// A polyform in the player's hand: how it is turned, and on which sites it would come down.
#pragma once

#include "board/Steps.h"
#include "render/TurnedBoard.h"

#include <memory>

namespace tafla::gui {

/// It works on the board as shown, so that left and right are the player's own.
class ShapePlacer {
public:
    void setBoard(std::shared_ptr<const render::TurnedBoard> shown);
    /// The legal placements. A piece that has none is let go of.
    void offer(std::vector<board::Click> placements);
    /// The pieces that have a legal placement, in order of their kinds.
    std::vector<board::Piece> pieces() const;

    /// One of pieces(), as its icon shows it, or no piece.
    void hold(board::Piece piece);
    board::Piece held() const { return m_held.piece; }
    /// Clockwise, by as little as the cells allow.
    void rotate(int steps);
    /// Left to right.
    void flip();

    /// Where the piece would lie if it were dropped here, legally or not. With an empty hand, pointing between
    /// cells stands for a piece that lies there.
    std::optional<board::Click> placementAt(board::Point point) const;
    bool isLegal(const board::Click& placement) const;
    /// Where to point so that the piece, as it is turned now, lies legally.
    std::vector<board::Site> spots() const;
    /// The cells that it could cover, however it is turned.
    std::vector<board::Site> room() const;

private:
    struct Dot {
        board::Point offset;
        board::SiteKind kind;
    };

    /// The first dot is the one by which the piece is held.
    struct Figure {
        board::Piece piece;
        std::vector<Dot> dots;
    };

    Figure figureOf(board::Piece piece) const;
    void turn(Figure& figure, int steps) const;
    bool liesOn(const Dot& dot, board::Site grip, board::Site site) const;
    std::optional<board::Click> layAt(const Figure& figure, board::Site grip) const;
    std::optional<board::Click> layNear(const Figure& figure, board::Point point) const;
    std::optional<board::Click> layBetweenCells(board::Point point) const;

    std::shared_ptr<const render::TurnedBoard> m_shown;
    std::vector<board::Click> m_legal;
    Figure m_held;
};

} // namespace tafla::gui
