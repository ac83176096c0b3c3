// A match to try things on.
#pragma once

#include "match/Match.h"
#include "rules/Load.h"
#include "support/Results.h"

namespace tafla::test {

/// A person against a computer.
inline match::Match matchAfter(std::string_view moves, std::uint64_t seed = 1)
{
    auto match = must(match::Match::start(must(rules::openGame("connect-four")),
                                          {match::Occupant::physical(), match::Occupant::computer("easy")}, seed));
    must(match.playAll(moves));
    return match;
}

inline std::string movesOf(const match::Match& match)
{
    std::string text;
    for (const match::Played& move : match.moves())
        text += move.text;
    return text;
}

} // namespace tafla::test
