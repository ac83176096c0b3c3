// What `uci:COMMAND` and `gtp:COMMAND` say about starting an engine.
#pragma once

#include "base/Result.h"

namespace tafla::engines {

enum class Protocol : std::uint8_t { Uci, Gtp };

struct Launch {
    Protocol protocol = Protocol::Uci;
    std::vector<std::string> words; ///< The program's whole path, then its arguments.
    std::vector<std::pair<std::string, std::string>> options;

    /// The program's name with its options, as in "stockfish UCI_Elo=1800".
    std::string title() const;
};

bool namesEngine(std::string_view opponent);

/// Spaces separate words, unless they stand in single or double quotes. A word `option.NAME=VALUE` is an option.
/// Refuses a program that cannot be found, and starts nothing.
Result<Launch> readLaunch(std::string_view opponent);

} // namespace tafla::engines
