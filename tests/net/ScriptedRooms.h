// Rooms of scripted games, and a small game that has secrets, answers at the same time, and an error.
#pragma once

#include "net/Room.h"
#include "net/Servers.h"
#include "rules/Load.h"
#include "support/Results.h"

namespace tafla::test {

constexpr board::Seat red(0);
constexpr board::Seat blue(1);

constexpr const char* sealedBids = R"(format = 1
name = "Sealed bids"
seats = ["Red", "Blue"]
board = { columns = 2, rows = 1 }
pieces = { hare = { shape = "triangle" }, fox = { shape = "diamond" }, bear = { shape = "star" } }
[script]
lua = '''
local CARDS = { "hare", "fox", "bear" }
function start() return { cards = {}, bids = {}, steps = 0, sound = true } end
function turn(s) return 1 end
function actors(s)
  if #s.cards < 2 or s.shaken then return CHANCE end
  if not s.bids[1] and not s.bids[2] then return { 1, 2 } end
  return s.bids[1] and not s.bids[2] and 2 or 1
end
function winners(s) if s.steps >= 20 then return {} end end
local function after_bids(s) return not (s.bids[1] and s.bids[2]) and HIDE end
action "deal" {
  chance = true, takes = { a_piece("Which?", CARDS) },
  may = function(s) return #s.cards == 2 and HIDE end,
  seen_by = function(s) return { #s.cards + 1 } end,
  play = function(s, _, card)
    s.cards[#s.cards + 1] = card
    whisper({ #s.cards }, say("You get a %1.", card), "A card is dealt.")
  end,
}
action "bid" {
  label = "Bid", takes = { a_piece("Which?", CARDS) },
  may = function(s, seat) return s.bids[seat] and HIDE end,
  check = function(s, seat, card) return s.cards[seat] ~= card and say("You hold a %1.", s.cards[seat]) end,
  seen_by = function(_, seat) return { seat } end,
  play = function(s, seat) s.bids[seat] = true end,
}
action "show" {
  label = "Show", takes = { a_site("Where?", board.cells) }, out_of_turn = true, listed = false,
  check = function(s, seat) return say("A %1 is not shown.", s.cards[seat]) end,
  play = function() end,
}
action "step" { label = "Step", may = after_bids, play = function(s) s.steps = s.steps + 1 end }
action "peek" { label = "Peek", may = after_bids, play = function(s) whisper({ 1 }, say("It is a %1.", s.cards[2])) end }
action "shake" { label = "Shake", may = after_bids, play = function(s) s.shaken = true end }
action "fall" {
  chance = true, may = function(s) return not s.shaken and HIDE end,
  play = function(s) s.shaken = assert(s.sound, "it has come loose") and nil end,
}
function view(s, viewer)
  for seat, card in ipairs(s.cards) do hold(seat, seat == viewer and card or HIDDEN, 1) end
end
function redeal(s, viewer, random)
  for seat in ipairs(s.cards) do s.cards[seat] = seat == viewer and s.cards[seat] or CARDS[random(3)] end
end
'''
)";

inline rules::GamePtr sealedBidsGame()
{
    static const rules::GamePtr game = must(rules::loadGame({"bids", "bids.tafla", sealedBids}));
    return game;
}

/// With a person in every seat that no computer has.
inline net::Room seatedAt(const rules::GamePtr& game, net::Terms terms = {})
{
    net::Room room(std::move(terms), game);
    for (int seat = 0; room.stage() == net::Stage::Open; ++seat)
        EXPECT_TRUE(room.join({QString::number(seat), "Player " + QString::number(seat)}, {}, 0));
    return room;
}

inline std::vector<std::string> historyFor(const net::Room& room, board::Seat seat)
{
    return historyOf(room.view(seat, 0, 0));
}

} // namespace tafla::test
