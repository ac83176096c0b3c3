// A game file's blocks, read back in everyday words.
#pragma once

#include "rules/Game.h"
#include "rules/words/Glossary.h"

namespace tafla::rules {

/// Speaks to the player as "you". It takes values in short or full form, and says what it can of faulty ones.
class Sentences {
public:
    /// Borrows the file. Options that `chosen` has are said as their values, and the others by name.
    explicit Sentences(const Value& file, Options chosen = {});

    /// Whole sentences for a block, named as in the table of blocks. `key` is its name, if it stands in a table of
    /// names. The first sentence is its gist; a move's others give its conditions and consequences.
    std::vector<Message> block(std::string_view blockName, const Value& value, std::string_view key = {}) const;

    /// A phrase such as "an empty cell next to your pawn". One that cannot be parsed is quoted.
    Message expression(std::string_view text, Sort sort = Sort::Any) const;

private:
    const Value& m_file;
    Options m_chosen;
};

/// The sentences, one after another.
Message paragraph(std::span<const Message> sentences);

} // namespace tafla::rules
