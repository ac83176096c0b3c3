// Names and lists, and the parts of a rule book that are the same for a game of blocks and for one with a script.
#pragma once

#include "publish/RuleBook.h"
#include "rules/file/Spec.h"

#include <span>

namespace tafla::publish {

/// A name from a game file, as it reads in a sentence or at the start of one.
Message plainName(std::string name, bool capital = false);

Message kindName(const rules::Game& game, int kind);
/// As players read it.
Message seatName(const rules::Game& game, board::Seat seat);
/// Such as "Red, Green and Blue".
Message listed(std::span<const Message> items);

std::vector<Message> factsOf(const rules::Game& game);
/// The board and the dice.
std::vector<Message> sundriesOf(const rules::Game& game, const Equipment& equipment);
/// Who gets which pieces.
std::vector<Passage> pieceLists(const rules::Game& game, const Equipment& equipment);
std::vector<Passage> optionList(const rules::Game& game, const rules::Value& file);

} // namespace tafla::publish
