// What a camera has been taught about one set on one table: where the board lies, and how each look appears.
#pragma once

#include "device/Device.h"
#include "vision/Description.h"
#include "vision/Perspective.h"

#include <map>

namespace tafla::vision {

constexpr float leastTolerance = 0.25F;
constexpr float mostTolerance = 4;

/// A cell as it appeared while calibrating.
struct Example {
    std::string look; ///< A LookInfo::id.
    std::string site; ///< The cell's name.
    Description description;
    bool guessed = false; ///< Nobody showed the look, so this was painted in the game's colours. It has no site.

    bool operator==(const Example&) const = default;
};

/// How the board looked from above, by which it is found again after a bump.
struct StoredLandmark {
    Corners corners; ///< Those that it was cut out by.
    QByteArray png;

    bool operator==(const StoredLandmark&) const = default;
};

struct Calibration {
    int width = 0; ///< Of the picture that the corners lie in.
    int height = 0;
    Corners corners;
    /// A look with no example here begins from the game's colours.
    std::vector<Example> examples;
    /// By LookInfo::id; 1 where none is given. A cell's distance to a look is divided by it, so a look with more
    /// tolerance takes in cells that are less like its examples.
    std::map<std::string, float> tolerances;
    StoredLandmark landmark; ///< Its picture may be empty.

    float toleranceOf(const std::string& look) const { return tolerances.contains(look) ? tolerances.at(look) : 1; }
    bool operator==(const Calibration&) const = default;
};

/// A click on a cell, with what stands there.
struct Sample {
    device::Look look = device::emptyLook;
    board::Point pixel;
};

/// What a person says about a picture. With neither samples nor a position, all comes from the game's colours.
struct Lesson {
    Corners corners;
    std::vector<Sample> samples;
    /// By site, if the picture shows a known position, such as the start. Samples overrule it.
    std::vector<device::Look> position;
};

/// Of the setup, only the board, the appearance and the looks are used, here and below. Corners that were clicked
/// roughly are moved onto the cells' centres. It takes some tens of milliseconds.
Result<Calibration> calibrate(const device::Setup& setup, const device::Frame& frame, const Lesson& lesson);

/// Adds what a further picture of a known position shows, with the camera unmoved. `position` is by site.
Result<Calibration> teach(const device::Setup& setup, Calibration calibration, const device::Frame& frame,
                          const std::vector<device::Look>& position);

/// Where the board lies in a frame. One of another size is scaled if it has the same proportions, and else refused.
Result<Perspective> locateBoard(const board::Board& board, const Calibration& calibration, const device::Frame& frame);

/// The same set after the camera has moved: the board now lies at `corners` in `frame`.
Result<Calibration> moveCorners(const device::Setup& setup, Calibration calibration, const device::Frame& frame,
                                const Corners& corners);

/// As device::Setup::calibration and table files hold it.
QJsonObject toJson(const Calibration& calibration);

/// The refusal says what is wrong, and leaves naming the file to the caller.
Result<Calibration> calibrationFromJson(const QJsonObject& json);

} // namespace tafla::vision
