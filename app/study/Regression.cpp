#include "study/Regression.h"

#include <cmath>
#include <numeric>

namespace tafla::study {
namespace {

using Matrix = std::vector<std::vector<double>>;

/// Each row ends with its right-hand side. The matrix is positive definite, so no pivot has to be sought.
std::vector<double> solveLinear(Matrix rows)
{
    const std::size_t size = rows.size();
    for (std::size_t pivot = 0; pivot < size; ++pivot) {
        for (std::size_t row = 0; row < size; ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (std::size_t column = pivot; column <= size; ++column)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
    std::vector<double> solution(size);
    for (std::size_t row = 0; row < size; ++row)
        solution[row] = rows[row][size] / rows[row][row];
    return solution;
}

} // namespace

std::vector<double> fitLogistic(std::span<const Example> examples, const std::vector<double>& prior, double caution)
{
    constexpr int iterations = 12;
    constexpr double steepest = 0.25;
    const std::size_t size = prior.size();
    // Each pull is in its input's own scale.
    std::vector<double> pulls(size, 1e-9);
    for (const Example& example : examples) {
        for (std::size_t i = 0; i < size; ++i)
            pulls[i] +=
                steepest * caution * example.inputs[i] * example.inputs[i] / static_cast<double>(examples.size());
    }

    // Newton's method, from zero, where it cannot overshoot.
    std::vector<double> weights(size);
    for (int iteration = 0; iteration < iterations; ++iteration) {
        Matrix system(size, std::vector<double>(size + 1));
        for (std::size_t i = 0; i < size; ++i) {
            system[i][i] = pulls[i];
            system[i][size] = pulls[i] * (prior[i] - weights[i]);
        }
        for (const auto& [inputs, result] : examples) {
            const double chance =
                1 / (1 + std::exp(-std::inner_product(inputs.begin(), inputs.end(), weights.begin(), 0.0)));
            for (std::size_t i = 0; i < size; ++i) {
                system[i][size] += (result - chance) * inputs[i];
                for (std::size_t j = 0; j < size && inputs[i] != 0; ++j)
                    system[i][j] += chance * (1 - chance) * inputs[i] * inputs[j];
            }
        }
        const std::vector<double> step = solveLinear(std::move(system));
        for (std::size_t i = 0; i < size; ++i)
            weights[i] += step[i];
    }
    return weights;
}

} // namespace tafla::study
