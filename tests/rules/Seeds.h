// The seeds of a test that tries random cases.
#pragma once

#include "base/Text.h"

#include <cstdlib>
#include <numeric>

namespace tafla::test {

/// TAFLA_SEEDS=5000 in the environment gives that many instead of the usual number, from TAFLA_FIRST_SEED on.
inline std::vector<std::uint64_t> seeds(int usual)
{
    const auto setting = [](const char* name, int fallback) {
        const char* text = std::getenv(name);
        return base::parseInteger(text ? text : "").value_or(fallback);
    };
    std::vector<std::uint64_t> list(setting("TAFLA_SEEDS", usual));
    std::iota(list.begin(), list.end(), setting("TAFLA_FIRST_SEED", 1));
    return list;
}

} // namespace tafla::test
