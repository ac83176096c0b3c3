// A small scripted game with one of everything that a table has to cope with.
#pragma once

#include "rules/Load.h"
#include "support/Results.h"

namespace tafla::test {

/// Each seat is dealt a secret, and both say that they are ready. Then they lay a stone or rest in turn. Either may
/// `wave` at any time. `slip` fails on line 30, and so does the deal with the option `misdeal`.
constexpr const char* secretsSource = R"(format = 1
name = "Secrets"
seats = ["Red", "Blue"]
options = { misdeal = false }
board = { columns = 3, rows = 1 }
pieces = { stone = {}, sun = {}, moon = {} }
[script]
lua = '''
local CARDS = { "sun", "moon" }
local slip
function start() return { cards = {}, ready = { false, false }, stones = {}, laid = 0, waves = 0, turn = 1 } end
local function begun(s) return s.ready[1] and s.ready[2] end
function turn(s) return s.turn end
function actors(s)
  if #s.cards < 2 then return CHANCE end
  if begun(s) then return s.turn end
  return s.ready[1] and 2 or s.ready[2] and 1 or { 1, 2 }
end
function winners(s) if s.laid == 2 then return {} end end
function prompt(s, viewer)
  if viewer > 0 and s.cards[viewer] then return say("You hold the %1.", s.cards[viewer]) end
  return begun(s) and say("%1 lays or rests.", seat_name(s.turn)) or "Get ready."
end
function view(s, viewer)
  for site, seat in pairs(s.stones) do put(site, "stone", seat) end
  for seat, card in ipairs(s.cards) do hold(seat, seat == viewer and card or HIDDEN, 1) end
end
function redeal(s, viewer, random)
  for seat in ipairs(s.cards) do if seat ~= viewer then s.cards[seat] = CARDS[random(2)] end end end
slip = function(s) s.waves = 99; s.nothing.there = 1 end
action "deal" { chance = true, takes = { a_piece("Which?", CARDS) }, seen_by = function(s) return { #s.cards + 1 } end,
  play = function(s, seat, card)
    if options.misdeal then slip(s) end
    s.cards[#s.cards + 1] = card
    whisper({ #s.cards }, say("You get the %1.", card), "A card is dealt.")
  end }
action "ready" { label = "Ready", may = function(s) if begun(s) then return HIDE end end,
  play = function(s, seat) s.ready[seat] = true end }
local function playing(s) if not begun(s) then return HIDE end end
action "lay" { label = "Lay", may = playing, takes = { a_site("Where?", board.cells) },
  check = function(s, seat, cell)
    if s.stones[cell] then return "That is taken." end
    if cell == 3 and s.cards[seat] == "sun" then return "Your sun does not shine there." end
  end,
  play = function(s, seat, cell) s.stones[cell], s.laid, s.turn = seat, s.laid + 1, 3 - seat end }
local function later(s) if s.laid == 0 then return HIDE end end
action "rest" { label = "Rest", may = later, play = function(s, seat) s.turn = 3 - seat end }
action "wave" { label = "Wave", may = later, out_of_turn = true, listed = false, play = function(s) s.waves = s.waves + 1 end }
action "slip" { label = "Slip", may = later, listed = false, play = slip }
'''
)";

inline rules::GamePtr secretsGame(const rules::Options& options = {})
{
    return must(rules::loadGame({"secrets", "secrets.tafla", secretsSource}, options));
}

} // namespace tafla::test
