// The middle value, which glare and stray pixels do not move.
#pragma once

#include <algorithm>
#include <span>

namespace tafla::vision {

/// Reorders the values, of which there must be at least one.
inline float median(std::span<float> values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    return values.size() % 2 == 1 ? *middle : (*middle + *std::max_element(values.begin(), middle)) / 2;
}

} // namespace tafla::vision
