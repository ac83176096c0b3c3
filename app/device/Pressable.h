// Buttons that choose places on the board, and the fingers that press a simulator's.
//
// A plug-in with such buttons has the ability `buttons` and `"places": true` in its metadata, as has its simulator.
#pragma once

#include "board/Site.h"

#include <QObject>

#include <string_view>

namespace tafla::device {

/// The name of a ButtonPress that chooses a place. A reading holds one gesture, as a press for each place that it can
/// mean, the likeliest first. A gesture that means no place is one press with no site.
constexpr std::string_view placePress = "place";

/// A simulator. Its gestures are made one after another, each for long enough to be noticed.
class Pressable {
public:
    virtual ~Pressable() = default;

    /// Presses the buttons that choose this cell, edge or corner.
    virtual void pick(board::Site site) = 0;
    /// Presses what the simulator's picture shows at a point, from 0 to 1 across and down.
    virtual void pressAt(double x, double y) = 0;
};

} // namespace tafla::device

Q_DECLARE_INTERFACE(tafla::device::Pressable, "org.tafla.Pressable/1")
