// What about a set-up will make reading unreliable, and what to do about it.
#pragma once

#include "vision/Calibration.h"

namespace tafla::vision {

struct Warning {
    enum class Kind : std::uint8_t { Alike, Glare, Blur, Dark, Small, Unseen };

    Kind kind = Kind::Alike;
    Message advice;
    std::vector<board::Site> sites; ///< Those that it is about, if any.

    bool operator==(const Warning&) const = default;
};

/// As JSON spells it.
std::string_view nameOf(Warning::Kind kind);

/// `reading` is what this calibration makes of a picture.
std::vector<Warning> warningsAbout(const device::Setup& setup, const Calibration& calibration,
                                   const device::Reading& reading);

} // namespace tafla::vision
