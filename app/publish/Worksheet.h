// A sheet of positions for pupils to work on.
#pragma once

#include "publish/Booklet.h"
#include "publish/Diagram.h"
#include "rules/Cursor.h"

#include <span>

namespace tafla::publish {

struct Exercise {
    Diagram diagram;
    Message situation; ///< Such as "Red to move."
    Message question;
    Message answer; ///< For the teacher's page.
};

Exercise exerciseAt(const rules::Cursor& position);
/// `text` is the name of one of the game's positions, moves to be played from `from`, or a position.
Result<Exercise> readExercise(const rules::Cursor& from, std::string_view text);

struct WorksheetOptions {
    Paper paper = Paper::A4;
    Message title; ///< The game's name, if it is empty.
    int copies = 1;
};

/// Any answers follow the last copy, on a page of their own.
Result<Booklet> makeWorksheet(const rules::GamePtr& game, std::span<const Exercise> exercises,
                              const WorksheetOptions& options);

} // namespace tafla::publish
