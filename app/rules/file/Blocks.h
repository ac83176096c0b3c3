// The one description of every block of a game file: its fields, their types and their help.
#pragma once

#include "rules/file/Spec.h"

namespace tafla::rules {

struct Field {
    enum class Type : std::uint8_t {
        Text,
        Sentence, ///< Text that players read.
        Switch,
        Choice, ///< One of `detail`, which is separated by |.
        Colour,
        Picture,
        Script, ///< Lua.
        Name,   ///< Of a piece, mark, counter, deck or follow-up.
        Sites,
        Number,
        Range,
        Test,
        Directions,
        Expression, ///< Of any type.
        Block,      ///< A table, described by the block called `detail`.
    };
    enum Flags : std::uint8_t {
        Required = 1,
        Many = 2,  ///< A list is accepted as well as one value.
        Named = 4, ///< A table of such values, under names that the designer chooses.
        Short = 8, ///< A plain value stands for the block with only its first field.
        Main = 16, ///< The block has exactly one of its main fields, which says what it does.
    };

    std::string_view name;
    Type type;
    unsigned flags;
    std::string_view detail;
    Message help;
    /// The main fields that this one goes with, separated by |. Empty if it goes with all.
    std::string_view onlyWith = {};
};

struct Block {
    std::string_view name;
    std::vector<Field> fields;
};

/// The first is the file itself.
const std::vector<Block>& blocks();

/// Reports fields that are unknown, missing or of the wrong kind, and writes short forms out in full.
void checkAgainstBlocks(Value& file, Problems& problems);

} // namespace tafla::rules
