// Counting in letters, as spreadsheets name their columns.
#pragma once

#include <string>

namespace tafla::base {

/// From 0: a to z, then aa, ab and so on.
inline std::string columnLetters(int index)
{
    constexpr int letters = 26;
    std::string name;
    for (; index >= 0; index = index / letters - 1)
        name.insert(name.begin(), static_cast<char>('a' + index % letters));
    return name;
}

} // namespace tafla::base
