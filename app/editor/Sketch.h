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
    rules::GamePtr game;   ///< Without the faulty parts. Null if the board or the seats are at fault.
    bool whole = false;    ///< Nothing had to be left out.
    /// Errors that another error hides are among them, so that all that no longer fits a board is listed at once.
    std::vector<Finding> findings;
};

Sketch makeSketch(const std::string& text, const std::string& id);

/// The innermost value that begins at a problem's place.
Path pathOf(const Value& file, const rules::Problem& problem);

} // namespace tafla::editor
