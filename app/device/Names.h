// Quoting names in messages, and suggesting the one that was meant. Private to this library.
#pragma once

#include "base/Text.h"

#include <QString>

namespace tafla::device {

inline std::string quotable(const QString& text)
{
    return base::excerpt(text.toStdString());
}

/// The `name` of each.
template <typename Named>
std::vector<std::string> namesOf(const std::vector<Named>& things)
{
    std::vector<std::string> names;
    names.reserve(things.size());
    for (const Named& thing : things)
        names.push_back(thing.name.toStdString());
    return names;
}

} // namespace tafla::device
