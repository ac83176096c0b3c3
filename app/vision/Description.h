// One cell's appearance as a few numbers.
#pragma once

#include <array>

namespace tafla::vision {

/// Weighted so that cells which look alike lie close together.
using Description = std::array<float, 13>;

} // namespace tafla::vision
