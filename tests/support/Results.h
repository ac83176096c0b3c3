// Reading a Result in a test.
#pragma once

#include "base/Result.h"

#include <stdexcept>

namespace tafla::test {

/// The value. A refusal fails the test with its sentence.
template <typename T>
T must(Result<T> result)
{
    if (!result)
        throw std::runtime_error(result.error().text());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// The sentence of a refusal, or a text that no test expects.
template <typename T>
std::string refusal(const Result<T>& result)
{
    return result ? "(not refused)" : result.error().text();
}

} // namespace tafla::test
