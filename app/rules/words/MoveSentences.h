// Moves, and the blocks that stand inside them, as sentences.
#pragma once

#include "rules/words/Phraser.h"

namespace tafla::rules {

class MoveSentences {
public:
    explicit MoveSentences(const Phraser& phraser) : m_say(phraser) {}

    Phrases move(const Value& move) const;
    Message condition(const Value& condition) const;
    Message touch(const Value& touch) const;
    Message hop(const Value& hop) const;
    Message leg(const Value& leg) const;
    Phrases chain(const Value& chain) const;
    Message followUp(const Value& followUp) const;
    /// What to do, for inside a sentence: "remove the piece passed over, then take another turn".
    Message effects(const Value& list) const;

private:
    Message one(const Value& set) const;
    Message clause(const Value& test) const;
    Message range(const Value& range) const;
    Message way(const Value& block) const;
    Syntax targets(const Value& move) const;
    Message placing(const Value& move) const;
    Message moving(const Value& move) const;
    Phrases onTheWay(const Value& move) const;
    Phrases action(const Value& move) const;
    Message effectOnPieces(const Value& effect) const;
    Message effect(const Value& effect) const;

    const Phraser& m_say;
};

} // namespace tafla::rules
