// What an SGF game's first node says: which game, between whom, from which position.
#pragma once

#include "record/sgf/Dialect.h"
#include "record/sgf/Syntax.h"

namespace tafla::record::sgf {

struct Root {
    const Dialect* dialect = nullptr;
    rules::GamePtr game;
    std::string position;
    /// The file calls the first player W, where SGF has B.
    bool coloursExchanged = false;
    /// Little Golem does so in its moves only.
    bool fromLittleGolem = false;
};

Result<const Dialect*> dialectOf(const Syntax& syntax);
Result<Root> readRoot(const Syntax& syntax);
/// The property that names a seat's player.
std::string playerProperty(const Dialect& dialect, int seat);

/// The changes that a property such as AB makes. False if it is no such property.
Result<bool> addChanges(const Syntax& syntax, const Syntax::Field& field, const Dialect& dialect,
                        const rules::Game& game, const Points& points, bool coloursExchanged, Setup& setup);
/// The seat, from 0, that a node's PL names; -1 if it names none.
int seatToPlay(const Syntax& syntax, const Syntax::Node& node, const Dialect& dialect);

} // namespace tafla::record::sgf
