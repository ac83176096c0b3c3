// What the forms call blocks, fields and choices, in everyday words.
#pragma once

#include "editor/Path.h"

#include <QString>

namespace tafla::gui::design {

struct FieldWords {
    enum Flags : std::uint8_t {
        Common = 1, ///< It shows before it has been asked for.
        BySeat = 2, ///< A list gives one value for each seat.
    };

    std::string_view block;
    std::string_view field;
    Message label;
    unsigned flags = 0;
    std::string_view usual = {}; ///< What holds without the field, as a file would write it.
    Message absent = {};         ///< The same in words, where a file cannot write it.
};

/// A field that has no words of its own is called by its name.
FieldWords wordsFor(std::string_view block, const rules::Field& field);

QString choiceLabel(const rules::Field& field, std::string_view choice);
/// What a main field makes its block do.
QString actionLabel(std::string_view block, const rules::Field& field);

const rules::Block& blockNamed(std::string_view name);
/// Null if the block has none of that name.
const rules::Field* fieldNamed(std::string_view block, std::string_view name);

/// Such as "Moves › 2 › Ends on".
QString placeLabel(const editor::Path& path);

} // namespace tafla::gui::design
