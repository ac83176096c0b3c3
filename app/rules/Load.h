// From a game file to a Game.
#pragma once

#include "base/Result.h"
#include "rules/Game.h"

namespace tafla::rules {

struct GameSource {
    std::string id;       ///< As Description::id.
    std::string fileName; ///< For messages.
    std::string text;     ///< UTF-8.
};

struct Problem {
    enum class Severity : std::uint8_t { Error, Warning };

    Severity severity = Severity::Error;
    int line = 0; ///< 0 if it is about the whole file.
    Message message;
    int column = 0; ///< Where the value at fault begins, in characters from 1; 0 if only the line is known.
};

/// In alphabetical order.
std::vector<std::string> bundledGames();

/// A bundled id, or else the path of a file.
Result<GameSource> findGame(std::string_view idOrPath);

/// A refusal is the first error, behind its file and line.
Result<GamePtr> loadGame(const GameSource& source, const Options& options = {});

/// findGame, then loadGame.
Result<GamePtr> openGame(std::string_view idOrPath, const Options& options = {});

/// Every error and warning, in the order of their lines.
std::vector<Problem> checkGame(const GameSource& source, const Options& options = {});

} // namespace tafla::rules
