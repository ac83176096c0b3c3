// What an input senses at one moment.
#pragma once

#include "board/Site.h"
#include "device/Frame.h"
#include "device/Look.h"

#include <algorithm>
#include <array>

namespace tafla::device {

/// A tagged token, as an RFID board reports it.
struct Tag {
    std::uint64_t id = 0;
    std::optional<int> dial;
};

struct SiteReading {
    /// By look, summing to 1. Empty if this input cannot sense the site.
    std::vector<float> likelihoods;
    /// How likely it is that a hand or the like covers the site, so that the likelihoods mean nothing.
    float hidden = 0;
    std::optional<int> count; ///< How many pieces, from an input that can tell.
    std::vector<Tag> tags;

    bool sensed() const { return !likelihoods.empty(); }
    bool covered() const { return hidden > 0.5F; }
    Look likeliest() const { return static_cast<Look>(std::ranges::max_element(likelihoods) - likelihoods.begin()); }
};

struct ButtonPress {
    std::string name; ///< Such as `confirm`.
    board::Site site; ///< For a button that belongs to a site.
};

/// The picture behind a reading, so that a screen can lay what was read over it.
struct Picture {
    Frame frame;
    /// The perspective map from the board's millimetres (x, y, 1) to the frame's pixels, row by row.
    std::array<double, 9> fromBoard{};
};

struct Reading {
    std::vector<SiteReading> sites; ///< By site, on the board or off. Empty if only buttons are reported.
    std::vector<ButtonPress> presses;
    base::Instant captured;
    /// True if the board is known to be at rest, as in a photograph. Otherwise the table waits for readings to agree.
    bool settled = false;
    std::optional<Picture> picture;

    bool anyCovered() const { return std::ranges::any_of(sites, &SiteReading::covered); }
};

} // namespace tafla::device
