// The size of paper that a command prints on.
#pragma once

#include "base/Text.h"
#include "cli/Command.h"
#include "publish/Booklet.h"

namespace tafla::cli {

inline std::optional<publish::Paper> paperCalled(std::string_view name)
{
    const std::string lower = base::lowerCase(name);
    if (lower != "a4" && lower != "letter")
        return {};
    return lower == "a4" ? publish::Paper::A4 : publish::Paper::Letter;
}

inline publish::Paper chosenPaper(const Arguments& arguments)
{
    return paperCalled(arguments.text("--paper")).value_or(publish::usualPaper());
}

} // namespace tafla::cli
