// Short ways to load and play games in a test.
#pragma once

#include "rules/Cursor.h"
#include "rules/Load.h"
#include "support/Results.h"

#include <algorithm>

namespace tafla::test {

inline rules::GameSource sourceOf(std::string text)
{
    return {"test", "test.tafla", std::move(text)};
}

/// A file for two seats, whose own text begins on line 4.
inline rules::GameSource duel(const std::string& rest)
{
    return sourceOf("format = 1\nname = \"Test\"\nseats = [\"White\", \"Black\"]\n" + rest);
}

inline rules::Cursor play(const rules::GameSource& source, std::string_view position = {}, std::string_view moves = {})
{
    return must(rules::Cursor::open(must(rules::loadGame(source)), position, moves));
}

inline rules::Cursor play(std::string_view id, std::string_view position = {}, std::string_view moves = {},
                          const rules::Options& options = {})
{
    return must(rules::Cursor::open(must(rules::openGame(id, options)), position, moves));
}

/// Sorted, and only those that begin with `prefix`.
inline std::vector<std::string> legalMoves(const rules::Cursor& cursor, std::string_view prefix = {})
{
    std::vector<std::string> texts;
    for (const rules::Move move : cursor.moves()) {
        if (std::string text = cursor.text(move); text.starts_with(prefix))
            texts.push_back(std::move(text));
    }
    std::ranges::sort(texts);
    return texts;
}

/// A game's id as a test's name.
inline std::string testName(std::string id)
{
    std::ranges::replace(id, '-', '_');
    return id;
}

} // namespace tafla::test
