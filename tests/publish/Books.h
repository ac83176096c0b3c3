// Games and rule books for the tests of printing.
#pragma once

#include "publish/RuleBook.h"
#include "rules/Load.h"
#include "support/Results.h"

namespace tafla::publish {

inline RuleBook bookOf(std::string_view id, const rules::Options& options = {})
{
    return test::must(writeRuleBook(test::must(rules::openGame(id, options))));
}

inline RuleBook bookOfText(const std::string& text)
{
    return test::must(writeRuleBook(test::must(rules::loadGame({"own", "own.tafla", text}))));
}

/// With a die of five faces, a deck, and positions that have names.
inline const std::string raceGame = R"toml(format = 1
name = "Race <b>&</b>"
seats = ["Red", "Blue"]
board = { columns = 6, rows = 4, names = "numbers", piles = true }
pieces.pawn = { start = "sites(1)", shape = "pawn" }
regions.lucky = "sites(5 9 14)"
directions.road = "track(1..24)"
turn.roll = { faces = 5 }
decks.luck = [
    { name = "Play again", copies = 3, do = [{ turn = "again" }] },
    { name = "Rest", do = [{ turn = "miss" }] },
]
triggers = [{ when = "any(to and lucky)", do = [{ draw = "luck" }] }]
endings = [{ when = "any(holds(mine) and sites(24))", result = "win" }]
positions.close = { position = "turn=2 1.pawn@20 2.pawn@22", question = "Who is ahead?", answer = "Blue." }

[[moves]]
move = "holds(mine)"
whose = "any"
go = "road"
distance = "roll"
over = "all"
to = "all"
past_end = "stop"
lands = "stack"
)toml";

} // namespace tafla::publish
