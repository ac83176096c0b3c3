// Logistic regression, for finding the weights that best foretell who wins.
#pragma once

#include <span>
#include <vector>

namespace tafla::study {

struct Example {
    std::vector<double> inputs;
    double result = 0; ///< From 0 to 1.
};

/// The weights w for which 1 / (1 + exp(-w · inputs)) best fits the results. Each is drawn towards its `prior` as if
/// by `caution` examples, so one whose input is always 0 keeps it.
std::vector<double> fitLogistic(std::span<const Example> examples, const std::vector<double>& prior, double caution);

} // namespace tafla::study
