// Decides which look each cell has, from examples of the looks.
#pragma once

#include "device/Device.h"
#include "vision/Describe.h"

#include <span>

namespace tafla::vision {

struct Exemplar {
    device::Look look = device::emptyLook;
    Description description;
    bool guessed = false; ///< Painted in the game's colours rather than seen.
    float tolerance = 1;  ///< Its look's: see Calibration::tolerances.
};

/// How far a cell is from an exemplar, on one kind of board.
class Yardstick {
public:
    explicit Yardstick(const board::Appearance& appearance);

    float squared(const Exemplar& exemplar, const Description& cell) const;

private:
    float m_emptyScale;
};

/// How far a cell is from each look.
struct Match {
    std::vector<float> distances;

    device::Look look() const;
    float distance() const { return distances[look()]; }
    /// They depend on the distances' ratios, so a cell that is unlike everything is doubtful too.
    std::vector<float> likelihoods() const;
};

/// Spreads looks to the cells that have none: again and again, the cell nearest to any that has a look takes it.
/// A look thus follows a gradual change of light across the board. Returns the length of each cell's longest step.
std::vector<float> grow(Yardstick yardstick, const Descriptions& cells, std::vector<std::optional<device::Look>>& looks,
                        std::span<const Exemplar> seeds = {});

class Classifier {
public:
    /// Each of the looks needs an exemplar.
    Classifier(const device::Setup& setup, std::span<const Exemplar> exemplars);

    Match match(const Description& cell) const;
    const Exemplar& nearest(const Description& cell, device::Look look) const;

    /// A copy whose exemplars have followed these cells into their light.
    Classifier adaptedTo(const Descriptions& cells) const;

    /// One more exemplar, unless there is one like it. Only so many are kept, so the oldest of these goes.
    void learn(device::Look look, const Description& cell);

    /// Reads the cells together: the clear ones show how their looks appear in this picture, and settle the rest.
    std::vector<std::optional<Match>> matchTogether(const Descriptions& cells) const;

private:
    std::vector<Exemplar> m_exemplars;
    std::size_t m_taught = 0; ///< How many exemplars it began with.
    int m_lookCount;
    Yardstick m_yardstick;
};

} // namespace tafla::vision
