// What an arm is taught: where the board, the supplies and the discard spot lie.
#pragma once

#include "arm/Spot.h"
#include "device/Device.h"

#include <map>

namespace tafla::arm {

/// Each spot is where the magnet touches a single piece that lies there.
struct Workplace {
    static constexpr int format = 1;

    /// `machine` is the kind that is attached now. The refusal says why the arm has to be taught.
    static Result<Workplace> fromJson(const QJsonObject& json, const QString& machine);
    QJsonObject toJson(const QString& machine) const;

    /// For an upright frame, where a piece is let go to fall down that site's column.
    Spot spotOf(const device::Setup& setup, board::Site site) const;
    /// The highest of the spots.
    double top() const;
    /// Refuses corners that cannot be those of this board.
    Result<> checkCorners(const device::Setup& setup) const;

    std::vector<Spot> corners; ///< One for each of `landmarks`.
    Spot discard;
    std::map<QString, Spot> supplies; ///< By `supplyKey`.
};

bool isFrame(const device::Setup& setup);
/// The points of the board that are taught: its four anchors, or a frame's upper two.
std::vector<board::Point> landmarks(const device::Setup& setup);

/// As `2:king`. An arm cannot turn a shape, so it lays it from single tiles, and a seat's shapes share one supply.
QString supplyKey(const board::Appearance& appearance, board::Piece piece);
Message supplyName(const board::Appearance& appearance, board::Piece piece);
/// A piece for each supply that the game could need.
std::vector<board::Piece> suppliedPieces(const device::Setup& setup);

} // namespace tafla::arm
