// As much of a game as can be made from a text that may have errors.
#pragma once

#include "editor/Path.h"

namespace tafla::editor {

struct Finding {
    rules::Problem problem;
    Path path; ///< The field at fault, in full form. Empty if it is about the whole file.
};

struct Sketch {
    bool readable = false; ///< The text is valid TOML.
    Value file;            ///< In full form.
    /// Of blocks alone, and without the faulty ones. Null if the board or the seats are at fault.
    rules::GamePtr game;
    rules::GamePtr whole; ///< With its script, if it has one. Null if there is an error.
    /// Errors that another error hides are among them, so that all that no longer fits a board is listed at once.
    std::vector<Finding> findings;
};

Sketch makeSketch(const std::string& text, const std::string& id);

/// The innermost value that begins at a problem's place.
Path pathOf(const Value& file, const rules::Problem& problem);

} // namespace tafla::editor
